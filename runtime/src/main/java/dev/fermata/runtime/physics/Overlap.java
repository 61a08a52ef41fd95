package dev.fermata.runtime.physics;

import java.util.Comparator;
import org.dyn4j.geometry.Vector2;

/**
 * Two bodies that touched during a frame, and may have parted before its end.
 *
 * @param share how far through its step that began
 * @param normal points from the second body to the first
 */
record Overlap(EntityBody first, EntityBody second, double share, Vector2 point, Vector2 normal) {
    static final Comparator<Overlap> BY_TIME = Comparator.comparingDouble(Overlap::share)
            .thenComparing(Overlap::first, EntityBody.BY_AGE)
            .thenComparing(Overlap::second, EntityBody.BY_AGE);

    /** The touch as it is at the end of a step. */
    static Overlap of(ContactPair touch) {
        return new Overlap(
                touch.first(),
                touch.second(),
                1,
                touch.constraint().getContacts().get(0).getPoint().copy(),
                touch.constraint().getNormal().copy());
    }
}
