package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * The outline that an entity touches others with, centred on it and scaled with it. Without a {@link Body} it is
 * static.
 *
 * @param points a polygon's corners; one that is concave or crosses itself collides as its convex hull
 * @param bounce the share of its speed that a body keeps when it hits; the larger value of the two colliders is used
 * @param sensor reports contacts but stops nothing
 * @param oneWay stops only what lands on its top
 * @param ignores the layers that it passes through; it is enough for one of two colliders to ignore the other
 */
public record Collider(
        Kind kind,

        @Hint(row = "Size", min = 0.01, when = "kind=rectangle|capsule")
        double width,

        @Hint(row = "Size", min = 0.01, when = "kind=rectangle|capsule")
        double height,

        @Hint(min = 0.01, when = "kind=circle") double radius,
        @Hint(when = "kind=polygon") List<Vec2> points,
        Vec2 offset,
        @Hint(min = 0, max = 10) double friction,
        @Hint(min = 0, max = 1) double bounce,
        @Hint(label = "Sensor only") boolean sensor,
        boolean oneWay,
        @Hint(names = Hint.Name.LAYER) String layer,

        @Hint(label = "Ignores layers", names = Hint.Name.LAYER)
        List<String> ignores)
        implements Component {
    /** More corners than this cost time and add nothing that a circle wouldn't. */
    private static final int MAX_POINTS = 64;

    /** Which outline a collider has. */
    public enum Kind {
        RECTANGLE,
        CIRCLE,
        /** A rectangle with its two shorter sides rounded. */
        CAPSULE,
        POLYGON
    }

    public Collider {
        requireNonNull(kind, "kind");
        requireNonNull(layer, "layer");
        Require.positive("width", width);
        Require.positive("height", height);
        Require.positive("radius", radius);
        Require.finite("offset", offset);
        Require.notNegative("friction", friction);
        Require.notNegative("bounce", bounce);
        points = List.copyOf(points);
        ignores = List.copyOf(ignores);
        points.forEach(point -> Require.finite("points", point));
        if (points.size() < 3 || points.size() > MAX_POINTS) {
            throw new IllegalArgumentException(
                    "points must have 3 to " + MAX_POINTS + " corners, not " + points.size());
        }
    }

    public static Collider rectangle(double width, double height) {
        return of(Kind.RECTANGLE, width, height, 16);
    }

    public static Collider circle(double radius) {
        return of(Kind.CIRCLE, 32, 32, radius);
    }

    public static Collider capsule(double width, double height) {
        return of(Kind.CAPSULE, width, height, 16);
    }

    public static Collider polygon(List<Vec2> points) {
        return of(Kind.POLYGON, 32, 32, 16).withPoints(points);
    }

    private static Collider of(Kind kind, double width, double height, double radius) {
        List<Vec2> triangle = List.of(new Vec2(0, -16), new Vec2(16, 16), new Vec2(-16, 16));
        return new Collider(
                kind, width, height, radius, triangle, Vec2.ZERO, 0.4, 0, false, false, "default", List.of());
    }

    public Collider withSize(double width, double height) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withRadius(double radius) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withPoints(List<Vec2> points) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withOffset(Vec2 offset) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withSurface(double friction, double bounce) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withSensor(boolean sensor) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withOneWay(boolean oneWay) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }

    public Collider withLayer(String layer, List<String> ignores) {
        return new Collider(
                kind, width, height, radius, points, offset, friction, bounce, sensor, oneWay, layer, ignores);
    }
}
