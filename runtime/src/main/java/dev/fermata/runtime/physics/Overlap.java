package dev.fermata.runtime.physics;

import java.util.Comparator;
import org.dyn4j.geometry.Vector2;

/**
 * Two pieces that touched during a frame, and may have parted before its end.
 *
 * @param fraction how far through the step the overlap began, from 0 to 1
 * @param normal points from the second piece to the first
 */
record Overlap(Piece first, Piece second, double fraction, Vector2 point, Vector2 normal) {
    static final Comparator<Overlap> BY_TIME = Comparator.comparingDouble(Overlap::fraction)
            .thenComparing(Overlap::first, Piece.BY_AGE)
            .thenComparing(Overlap::second, Piece.BY_AGE);

    /** Returns the overlap of a contact at the end of a step. */
    static Overlap of(ContactPair contact) {
        return new Overlap(
                contact.first,
                contact.second,
                1,
                contact.constraint.getContacts().get(0).getPoint().copy(),
                contact.constraint.getNormal().copy());
    }
}
