package dev.fermata.api;

/** An upright rectangle in pixels, given by its top left corner and its size. */
public record Rect(double x, double y, double width, double height) {
    public static final Rect EMPTY = new Rect(0, 0, 0, 0);

    /** The rectangle with these opposite corners. */
    public static Rect between(Vec2 a, Vec2 b) {
        return new Rect(
                Math.min(a.x(), b.x()), Math.min(a.y(), b.y()), Math.abs(a.x() - b.x()), Math.abs(a.y() - b.y()));
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public Vec2 center() {
        return new Vec2(x + width / 2, y + height / 2);
    }

    public boolean contains(Vec2 point) {
        return point.x() >= x && point.x() <= right() && point.y() >= y && point.y() <= bottom();
    }

    /** Whether the two overlap or touch. */
    public boolean intersects(Rect other) {
        return other.x <= right() && other.right() >= x && other.y <= bottom() && other.bottom() >= y;
    }

    /** The smallest rectangle around both. */
    public Rect union(Rect other) {
        return between(
                new Vec2(Math.min(x, other.x), Math.min(y, other.y)),
                new Vec2(Math.max(right(), other.right()), Math.max(bottom(), other.bottom())));
    }

    /** This rectangle with a margin on every side. */
    public Rect grown(double margin) {
        return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }
}
