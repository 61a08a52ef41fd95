package dev.fermata.runtime.transform;

import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import java.util.Optional;

/** An affine map. {@code (xx, xy)} is where the x axis goes, {@code (yx, yy)} the y axis, and {@code (x, y)} the origin. */
public record Matrix(double xx, double xy, double yx, double yy, double x, double y) {
    public static final Matrix IDENTITY = new Matrix(1, 0, 0, 1, 0, 0);

    /** Returns the matrix that scales, then rotates, then translates. */
    public static Matrix of(Transform transform) {
        return of(transform.x(), transform.y(), transform.rotation(), transform.scaleX(), transform.scaleY());
    }

    static Matrix of(double x, double y, double rotation, double scaleX, double scaleY) {
        // Whole quarter turns are taken out first, which makes them exact and keeps pixel art on the grid.
        double quarters = Math.rint(rotation / 90);
        double rest = Math.toRadians(rotation - 90 * quarters);
        double restSin = rest == 0 ? 0 : StrictMath.sin(rest);
        double restCos = Math.sqrt(1 - restSin * restSin);
        long quadrant = (long) quarters & 3;
        double sin = (quadrant % 2 == 0 ? restSin : restCos) * (quadrant < 2 ? 1 : -1);
        double cos = (quadrant % 2 == 0 ? restCos : -restSin) * (quadrant < 2 ? 1 : -1);
        return new Matrix(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
    }

    /** The map that applies the inner one first, and then this one. */
    public Matrix times(Matrix inner) {
        return new Matrix(
                xx * inner.xx + yx * inner.xy,
                xy * inner.xx + yy * inner.xy,
                xx * inner.yx + yx * inner.yy,
                xy * inner.yx + yy * inner.yy,
                xx * inner.x + yx * inner.y + x,
                xy * inner.x + yy * inner.y + y);
    }

    public Vec2 apply(Vec2 point) {
        return new Vec2(xx * point.x() + yx * point.y() + x, xy * point.x() + yy * point.y() + y);
    }

    /** Returns the axis-aligned bounds of the transformed rectangle. */
    public Rect apply(Rect rect) {
        Vec2 center = apply(rect.center());
        double width = Math.abs(xx) * rect.width() + Math.abs(yx) * rect.height();
        double height = Math.abs(xy) * rect.width() + Math.abs(yy) * rect.height();
        return new Rect(center.x() - width / 2, center.y() - height / 2, width, height);
    }

    /** Maps a point backward. The result is empty if the matrix has no inverse or the numbers overflow. */
    public Optional<Vec2> applyInverse(Vec2 point) {
        return inverse().map(back -> back.apply(point)).filter(found -> Double.isFinite(found.x() + found.y()));
    }

    public Vec2 origin() {
        return new Vec2(x, y);
    }

    public double determinant() {
        return xx * yy - xy * yx;
    }

    public boolean isMirrored() {
        return determinant() < 0;
    }

    /** Returns the inverse, or empty if a scale is 0. */
    public Optional<Matrix> inverse() {
        double det = determinant();
        if (!Double.isFinite(1 / det)) {
            return Optional.empty();
        }
        return Optional.of(
                new Matrix(yy / det, -xy / det, -yx / det, xx / det, (yx * y - yy * x) / det, (xy * x - xx * y) / det));
    }

    /** If this matrix mirrors, mirrors the transform too, along the axis that needs the smaller rotation. */
    public Transform mirror(Transform transform) {
        if (!isMirrored()) {
            return transform;
        }
        double sign = xx <= yy ? -1 : 1;
        return transform
                .withRotation(-transform.rotation())
                .withScale(sign * transform.scaleX(), -sign * transform.scaleY());
    }

    /**
     * Returns the closest transform. It has the same origin and x axis, and loses any shear.
     *
     * @param like decides which axis a mirror goes on, and how many whole turns the rotation has
     */
    public Transform toTransform(Transform like) {
        double sign = like.scaleX() < 0 ? -1 : 1;
        double scaleX = sign * StrictMath.hypot(xx, xy);
        if (scaleX == 0) {
            return like.withPosition(x, y);
        }
        double rotation = Math.toDegrees(StrictMath.atan2(sign * xy, sign * xx));
        rotation += 360 * Math.rint((like.rotation() - rotation) / 360);
        return Transform.at(x, y).withRotation(rotation).withScale(scaleX, determinant() / scaleX);
    }
}
