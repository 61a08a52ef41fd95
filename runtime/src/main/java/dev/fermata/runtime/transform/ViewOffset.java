package dev.fermata.runtime.transform;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import org.jspecify.annotations.Nullable;

/** The way from the camera's entity to the view's centre: the camera's own offset, and a shake. */
final class ViewOffset {
    private Vec2 current = Vec2.ZERO;

    /** The offset when the frame with {@link #stampOfBefore} began. */
    private Vec2 before = Vec2.ZERO;

    private long stampOfBefore;

    Vec2 current() {
        return current;
    }

    void beginFrame(long stamp) {
        before = current;
        stampOfBefore = stamp;
    }

    void update(World world, @Nullable EntityNode camera, boolean inFrame) {
        ViewShift shake = world.global(ViewShift.TYPE);
        Vec2 own = camera == null
                ? Vec2.ZERO
                : camera.getOrInitial(ViewFeature.CAMERA).offset();
        Vec2 next = own.plus(new Vec2(shake.x(), shake.y()));
        // A change by hand or by a rewind isn't blended.
        if (!inFrame && !next.equals(current)) {
            stampOfBefore = 0;
        }
        current = next;
    }

    /** The offset at this fraction of the way through the frame with the stamp. */
    Vec2 shown(long stamp, double blend) {
        return stampOfBefore == stamp ? current.plus(before.minus(current).times(1 - blend)) : current;
    }
}
