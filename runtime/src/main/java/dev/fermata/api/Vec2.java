package dev.fermata.api;

/** A point or a direction, in pixels. */
public record Vec2(double x, double y) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** The direction that is this many degrees clockwise from the x axis, with length 1. */
    public static Vec2 ofAngle(double degrees) {
        return new Vec2(StrictMath.cos(Math.toRadians(degrees)), StrictMath.sin(Math.toRadians(degrees)));
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** The same direction with length 1. The zero vector stays zero. */
    public Vec2 normalized() {
        double length = length();
        return length == 0 ? ZERO : new Vec2(x / length, y / length);
    }

    /** Degrees clockwise from the x axis, from -180 to 180. */
    public double angle() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }
}
