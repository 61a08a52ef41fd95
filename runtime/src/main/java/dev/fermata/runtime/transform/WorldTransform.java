package dev.fermata.runtime.transform;

import dev.fermata.runtime.world.EntityNode;
import org.jspecify.annotations.Nullable;

/** A node's cached world transform. It is flat and mutable, because thousands are rewritten in every frame. */
final class WorldTransform {
    /** A move of more world pixels than this in one frame counts as a teleport, and isn't interpolated. */
    private static final double TELEPORT_DISTANCE = 200;

    final EntityNode node;

    /** Whether it must be computed again. If so, all its descendants are dirty too. */
    boolean dirty;

    /** Its latest index in the list of dirty transforms, or -1 if it isn't in that list. */
    int dirtyIndex = -1;

    double rotation;
    private double xx = 1;
    private double xy;
    private double yx;
    private double yy = 1;
    private double x;
    private double y;
    private boolean computed;

    /** The transform before the frame with this stamp, if that frame changed it. */
    private @Nullable Matrix before;

    private long stamp;

    WorldTransform(EntityNode node) {
        this.node = node;
    }

    Matrix matrix() {
        return new Matrix(xx, xy, yx, yy, x, y);
    }

    /**
     * Stores a new value. The stamp identifies the running frame if the old value is needed for interpolation, and is 0
     * otherwise.
     */
    void store(Matrix matrix, double rotation, long frameStamp) {
        if (stamp != frameStamp) {
            before = frameStamp != 0 && computed ? matrix() : null;
            stamp = frameStamp;
        }
        xx = matrix.xx();
        xy = matrix.xy();
        yx = matrix.yx();
        yy = matrix.yy();
        x = matrix.x();
        y = matrix.y();
        this.rotation = rotation;
        computed = true;
        dirty = false;
    }

    /**
     * Interpolates this fraction of the way through the frame with the stamp. Teleports and flips are not interpolated.
     */
    Matrix interpolated(long frameStamp, double fraction) {
        Matrix from = before;
        if (from == null
                || stamp != frameStamp
                || StrictMath.hypot(x - from.x(), y - from.y()) > TELEPORT_DISTANCE
                || xx * from.xx() + xy * from.xy() <= 0
                || yx * from.yx() + yy * from.yy() <= 0) {
            return matrix();
        }
        double rest = 1 - fraction;
        return new Matrix(
                xx + (from.xx() - xx) * rest,
                xy + (from.xy() - xy) * rest,
                yx + (from.yx() - yx) * rest,
                yy + (from.yy() - yy) * rest,
                x + (from.x() - x) * rest,
                y + (from.y() - y) * rest);
    }
}
