package dev.fermata.runtime.physics;

import dev.fermata.api.Entity;
import dev.fermata.api.Hit;
import dev.fermata.api.Physics;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Rectangle;
import org.dyn4j.geometry.Vector2;

/** Answers scripts' questions about colliders. */
record PhysicsQueries(BodySync bodies, Solver solver, Function<EntityNode, Entity> handles) implements Physics {
    /** An empty area is widened to this many pixels, which makes it a point query. */
    private static final double POINT = 1e-3;

    @Override
    public Optional<Hit> raycast(Vec2 from, Vec2 to, String... layers) {
        Vector2 start = finite(from);
        Vector2 direction = start.to(finite(to));
        if (direction.isZero()) {
            return Optional.empty();
        }
        AABB box = AABB.createFromPoints(start, start.sum(direction));
        double maxDistance = direction.normalize();
        Hit nearest = null;
        List<Piece> candidates = candidates(box, layers);
        List<EntityBody> around = new ArrayList<>(0);
        Ray ray = new Ray(start, direction);
        Gjk detector = new Gjk();
        for (Piece piece : candidates) {
            if (piece.body.pieces.size() > 1
                    && !piece.collider.sensor()
                    && !(piece.shape instanceof Link)
                    && piece.shape.contains(start, piece.pose())) {
                around.add(piece.body);
            }
        }
        for (Piece piece : candidates) {
            Raycast cast = new Raycast();
            if (piece.isSolid()
                    && !around.contains(piece.body)
                    && detector.raycast(ray, maxDistance, piece.shape, piece.pose(), cast)
                    && cast.getDistance() > 0
                    && (nearest == null || cast.getDistance() < maxDistance)) {
                maxDistance = cast.getDistance();
                nearest = new Hit(
                        handles.apply(piece.body.node),
                        Metres.toPixels(cast.getPoint()),
                        Metres.direction(cast.getNormal()));
            }
        }
        return Optional.ofNullable(nearest);
    }

    @Override
    public List<Entity> overlapping(Vec2 center, double radius, String... layers) {
        return overlapping(new Circle(finite(new Vec2(Math.max(POINT, radius), 0)).x), center, layers);
    }

    @Override
    public List<Entity> overlapping(Rect area, String... layers) {
        Vector2 size = finite(new Vec2(Math.max(POINT, area.width()), Math.max(POINT, area.height())));
        return overlapping(new Rectangle(size.x, size.y), area.center(), layers);
    }

    private List<Entity> overlapping(Convex shape, Vec2 center, String... layers) {
        org.dyn4j.geometry.Transform pose = new org.dyn4j.geometry.Transform();
        pose.translate(finite(center));
        return candidates(shape.createAABB(pose), layers).stream()
                .filter(piece -> new Gjk().detect(shape, pose, piece.shape, piece.pose()))
                .map(piece -> piece.body.node)
                .distinct()
                .sorted(EntityNode.BY_AGE)
                .map(handles)
                .toList();
    }

    private List<Piece> candidates(AABB box, String... layers) {
        bodies.load();
        List<Piece> near = solver.near(box);
        near.removeIf(piece -> layers.length > 0 && !Arrays.asList(layers).contains(piece.collider.layer()));
        return near;
    }

    private static Vector2 finite(Vec2 point) {
        if (!Double.isFinite(point.x() + point.y())) {
            throw new IllegalArgumentException("a physics query needs finite numbers, not " + point);
        }
        return Metres.of(point);
    }
}
