package dev.fermata.runtime.physics;

import dev.fermata.api.Collider;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Rectangle;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.hull.MonotoneChain;
import org.jspecify.annotations.Nullable;

/** The geometry of colliders, as the solver uses it. */
public final class Colliders {
    /** A collider that is thinner than this many metres, or larger than the inverse of it, touches nothing. */
    private static final double THINNEST = 1e-5;

    private static final Vec2 UNSCALED = new Vec2(1, 1);

    private Colliders() {}

    /** The outline of an entity's collider in the world, which is open for a polyline; empty if it has none that could touch anything. */
    public static List<Vec2> outline(EntityNode entity, Matrix toWorld) {
        Vec2 scale = scaleOf(entity);
        double rotation = new Vec2(toWorld.xx(), toWorld.xy()).times(scale.x()).angle();
        if (!Double.isFinite(toWorld.x() + toWorld.y() + rotation)) {
            return List.of();
        }
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        Matrix pose = Matrix.of(Transform.at(toWorld.x(), toWorld.y()).withRotation(rotation));
        Stream<Vector2> corners = collider == null
                ? Stream.empty()
                : followsItsPoints(collider)
                        ? line(collider, scale).stream()
                        : convex(collider, scale).stream().flatMap(Colliders::corners);
        return corners.map(corner -> pose.apply(Metres.toPixels(corner))).toList();
    }

    /** What is wrong with the points of a polygon or a polyline, if anything. */
    public static Optional<String> flaw(Collider collider) {
        if (!collider.usesPoints()) {
            return Optional.empty();
        }
        List<Vector2> line = line(collider, UNSCALED);
        if (line.size() < 2) {
            return Optional.of("the outline has no length, or is far too large, so it touches nothing");
        }
        if (collider.kind() == Collider.Kind.POLYLINE || isConvex(collider, UNSCALED, line)) {
            return Optional.empty();
        }
        if (!collider.concave()) {
            return Optional.of(
                    convex(collider, UNSCALED).isEmpty()
                            ? "the polygon has no area, so it touches nothing"
                            : "the polygon is concave or crosses itself, so it collides as its convex hull unless \"concave\" is on");
        }
        if (!Polygons.fill(line).isEmpty()) {
            return Optional.empty();
        }
        String cause = Polygons.crossing(line)
                .map(corner -> Metres.toPixels(corner).minus(collider.offset()))
                .map(corner -> "crosses itself on the side that starts at " + JsonWriter.number(corner.x()) + ", "
                        + JsonWriter.number(corner.y()))
                .orElse("is too thin to fill");
        return Optional.of("the polygon " + cause + ", so it is hollow and only its sides collide");
    }

    /**
     * Returns the convex shapes that make up a collider. Where links are among them, the others only fill their outline.
     *
     * @param smooth asks for links, which things slide along without catching, but which have no area and can't meet
     *     each other
     */
    static List<Convex> shapes(Collider collider, Vec2 scale, boolean smooth) {
        boolean open = collider.kind() == Collider.Kind.POLYLINE;
        List<Vector2> line = followsItsPoints(collider) ? line(collider, scale) : List.of();
        if (!open && (!followsItsPoints(collider) || isConvex(collider, scale, line))) {
            return convex(collider, scale).stream().toList();
        }
        List<Convex> fill = open ? List.of() : Polygons.fill(line);
        if (fill.isEmpty()) {
            return smooth ? Polygons.bothSides(line) : Polygons.strips(line);
        }
        return smooth
                ? Stream.concat(Polygons.outline(line).stream(), fill.stream()).toList()
                : fill;
    }

    private static boolean followsItsPoints(Collider collider) {
        return collider.kind() == Collider.Kind.POLYLINE
                || (collider.kind() == Collider.Kind.POLYGON && collider.concave());
    }

    private static boolean isConvex(Collider polygon, Vec2 scale, List<Vector2> loop) {
        return convex(polygon, scale)
                .filter(hull -> Math.abs(Math.abs(Polygons.area(loop)) - hull.getArea()) <= 1e-9)
                .isPresent();
    }

    /** The line through the points, which is closed for a polygon. It is empty if it reaches too far. */
    private static List<Vector2> line(Collider collider, Vec2 scale) {
        List<Vector2> points = collider.points().stream()
                .map(point -> scaled(point.plus(collider.offset()), scale))
                .toList();
        if (!points.stream().allMatch(point -> point.getMagnitude() < 1 / THINNEST)) {
            return List.of();
        }
        return collider.kind() == Collider.Kind.POLYGON ? Polygons.closed(points) : Polygons.withoutRepeats(points);
    }

    /** The product of the scales down to the entity. Unlike one taken from a matrix, it doesn't vary with rotation. */
    static Vec2 scaleOf(EntityNode entity) {
        double x = 1;
        double y = 1;
        for (EntityNode node = entity; node != null; node = node.parent()) {
            x *= node.transform().scaleX();
            y *= node.transform().scaleY();
        }
        return new Vec2(x, y);
    }

    /** A circle stays round under an uneven scale, and takes the larger one. */
    private static Optional<Convex> convex(Collider collider, Vec2 scale) {
        Vector2 size =
                Metres.of(new Vec2(Math.abs(collider.width() * scale.x()), Math.abs(collider.height() * scale.y())));
        double radius = collider.radius() * Math.max(Math.abs(scale.x()), Math.abs(scale.y())) / Metres.PIXELS;
        boolean solid = isUsable(size.x) && isUsable(size.y);
        Convex shape = switch (collider.kind()) {
            case RECTANGLE -> solid ? new Rectangle(size.x, size.y) : null;
            case CIRCLE -> isUsable(radius) ? new Circle(radius) : null;
            case CAPSULE ->
                !solid
                        ? null
                        : Math.abs(size.x - size.y) < THINNEST ? new Circle(size.x / 2) : new Capsule(size.x, size.y);
            case POLYGON, POLYLINE ->
                hull(collider.points().stream()
                        .map(point -> scaled(point, scale))
                        .distinct()
                        .toArray(Vector2[]::new));
        };
        if (shape != null) {
            shape.translate(scaled(collider.offset(), scale));
        }
        return Optional.ofNullable(shape);
    }

    static Vector2 scaled(Vec2 point, Vec2 scale) {
        return Metres.of(new Vec2(point.x() * scale.x(), point.y() * scale.y()));
    }

    private static boolean isUsable(double length) {
        return length > THINNEST && length < 1 / THINNEST;
    }

    private static @Nullable Convex hull(Vector2[] points) {
        try {
            Polygon polygon = new Polygon(Geometry.cleanse(new MonotoneChain().generate(points)));
            return isUsable(Math.sqrt(polygon.getArea())) ? polygon : null;
        } catch (IllegalArgumentException degenerate) {
            return null;
        }
    }

    /** Round shapes are traced by their farthest points in many directions. */
    private static Stream<Vector2> corners(Convex shape) {
        return shape instanceof Polygon polygon
                ? Arrays.stream(polygon.getVertices())
                : Outlines.circle(1).stream()
                        .map(direction -> shape.getFarthestPoint(
                                new Vector2(direction.x(), direction.y()), new org.dyn4j.geometry.Transform()));
    }
}
