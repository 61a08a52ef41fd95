package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;
import java.util.List;

/**
 * The outline that an entity touches others with, centred on it and scaled with it. Without a {@link Body} it is
 * static.
 *
 * <p>A compound body spreads its mass over its parts, which may move. Others meet it as one entity. Its scripts hear of every
 * contact, and a part's scripts of that part's. Any other collider under a body is only carried along.
 *
 * @param points the corners of a polygon or a polyline
 * @param concave whether a polygon keeps its dents; otherwise it collides as its convex hull
 * @param bounce the share of its speed that a body keeps when it hits; the larger value of the two colliders is used
 * @param sensor reports contacts but stops nothing
 * @param oneWay stops only what lands on its top
 * @param compound makes it a part of the dynamic body or the mover that is the nearest among its entity's ancestors
 * @param ignores the layers that it passes through; it is enough for one of two colliders to ignore the other
 */
public record Collider(
        Kind kind,

        @Hint(row = "Size", min = 0.01, when = "kind=rectangle|capsule")
        double width,

        @Hint(row = "Size", min = 0.01, when = "kind=rectangle|capsule")
        double height,

        @Hint(min = 0.01, when = "kind=circle") double radius,
        @Hint(when = "kind=polygon|polyline") List<Vec2> points,
        @Hint(when = "kind=polygon") boolean concave,
        Vec2 offset,
        @Hint(min = 0, max = 10) double friction,
        @Hint(min = 0, max = 1) double bounce,
        @Hint(label = "Sensor only") boolean sensor,
        boolean oneWay,
        boolean compound,
        @Hint(names = Hint.Name.LAYER) String layer,

        @Hint(label = "Ignores layers", names = Hint.Name.LAYER)
        List<String> ignores)
        implements Component {
    /** Checking that an outline doesn't cross itself takes time by the square of this. */
    private static final int MAX_POINTS = 1024;

    /** Which outline a collider has. */
    public enum Kind {
        RECTANGLE,
        CIRCLE,
        /** A rectangle with its two shorter sides rounded. */
        CAPSULE,
        POLYGON,
        /** An open line through the points, which stops things from both sides. */
        POLYLINE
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
        int fewest = kind == Kind.POLYGON ? 3 : 2;
        if (points.size() < fewest || points.size() > MAX_POINTS) {
            throw new IllegalArgumentException(
                    "points must have " + fewest + " to " + MAX_POINTS + " corners, not " + points.size());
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

    /** An open line through 2 or more points. */
    public static Collider polyline(List<Vec2> points) {
        return of(Kind.POLYLINE, 32, 32, 16).withPoints(points);
    }

    private static Collider of(Kind kind, double width, double height, double radius) {
        List<Vec2> triangle = List.of(new Vec2(0, -16), new Vec2(16, 16), new Vec2(-16, 16));
        return new Collider(
                kind, width, height, radius, triangle, false, Vec2.ZERO, 0.4, 0, false, false, false, "default",
                List.of());
    }

    /** Whether its outline comes from its points, and not from a size. */
    public boolean usesPoints() {
        return kind == Kind.POLYGON || kind == Kind.POLYLINE;
    }

    public Collider withSize(double width, double height) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withRadius(double radius) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withPoints(List<Vec2> points) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withOffset(Vec2 offset) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withSurface(double friction, double bounce) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withSensor(boolean sensor) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withOneWay(boolean oneWay) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withLayer(String layer, List<String> ignores) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withConcave(boolean concave) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }

    public Collider withCompound(boolean compound) {
        return new Collider(
                kind, width, height, radius, points, concave, offset, friction, bounce, sensor, oneWay, compound, layer,
                ignores);
    }
}
