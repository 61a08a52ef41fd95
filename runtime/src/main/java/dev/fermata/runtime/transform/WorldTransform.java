package dev.fermata.runtime.transform;

import dev.fermata.runtime.world.EntityNode;

/** A node's cached world transform. It is flat and mutable, because thousands are rewritten in every frame. */
final class WorldTransform {
    /** A move of more world pixels than this in one frame counts as a teleport, and isn't interpolated. */
    private static final double TELEPORT_DISTANCE = 200;

    private static final double[] NONE = {};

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

    /**
     * The six numbers before the frame with this stamp, if that frame changed them. The array is reused, since a new
     * matrix in each frame would keep the collector busy, and only a world that is drawn makes one.
     */
    private double[] before = NONE;

    private boolean hasBefore;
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
            hasBefore = frameStamp != 0 && computed;
            if (hasBefore) {
                keepAsBefore();
            }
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
        if (!hasBefore || stamp != frameStamp) {
            return matrix();
        }
        Matrix from = new Matrix(before[0], before[1], before[2], before[3], before[4], before[5]);
        if (isTeleport(x - from.x(), y - from.y())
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

    private void keepAsBefore() {
        if (before == NONE) {
            before = new double[6];
        }
        before[0] = xx;
        before[1] = xy;
        before[2] = yx;
        before[3] = yy;
        before[4] = x;
        before[5] = y;
    }

    private static boolean isTeleport(double across, double down) {
        return across * across + down * down > TELEPORT_DISTANCE * TELEPORT_DISTANCE;
    }
}
