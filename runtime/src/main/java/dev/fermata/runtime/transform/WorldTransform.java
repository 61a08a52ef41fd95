package dev.fermata.runtime.transform;

import dev.fermata.runtime.world.EntityNode;
import org.jspecify.annotations.Nullable;

/** A node's world transform. Flat and mutable, because thousands are rewritten in every frame. */
final class WorldTransform {
    /** World pixels in a frame. Anything that moves further has been put there, and isn't drawn on the way. */
    private static final double LEAP = 200;

    final EntityNode node;

    /** If a cell is dirty, so are all below it. */
    boolean dirty;

    /** Its latest place in the list of dirty cells; -1 if it isn't in that. */
    int listed = -1;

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

    /** The stamp names the running frame if its start is to be remembered, and is 0 otherwise. */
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

    /** This share of the way through the frame with the stamp. Leaps and flips are shown as they end. */
    Matrix during(long frameStamp, double share) {
        Matrix from = before;
        if (from == null
                || stamp != frameStamp
                || StrictMath.hypot(x - from.x(), y - from.y()) > LEAP
                || xx * from.xx() + xy * from.xy() <= 0
                || yx * from.yx() + yy * from.yy() <= 0) {
            return matrix();
        }
        double rest = 1 - share;
        return new Matrix(
                xx + (from.xx() - xx) * rest,
                xy + (from.xy() - xy) * rest,
                yx + (from.yx() - yx) * rest,
                yy + (from.yy() - yy) * rest,
                x + (from.x() - x) * rest,
                y + (from.y() - y) * rest);
    }
}
