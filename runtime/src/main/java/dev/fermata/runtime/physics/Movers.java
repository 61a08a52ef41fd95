package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;

/** Moves the movers after the solver's step, oldest first. Each meets the others where they are by then. */
record Movers(World world, TransformSystem transforms, BodySync bodies, Solver solver) {
    /** The speed limit in pixels a step, which is the solver's too. */
    private static final double LONGEST_MOVE = 100 * Metres.PIXELS;

    /** A mover that is further than this many pixels from its floor has been put somewhere else. */
    private static final double LEFT_FLOOR = 2;

    /** Moves each, and adds what it has run into to the overlaps. */
    void step(double seconds, List<Overlap> overlaps) {
        for (EntityNode node : world.with(PhysicsFeature.MOVER)) {
            EntityBody body = bodies.find(node.id());
            if (body != null && !body.frozen) {
                step(body, node.getOrInitial(PhysicsFeature.MOVER), seconds, overlaps);
                bodies.load();
            }
        }
    }

    /** The solid things that the movers touch. The solver knows only of their sensors. */
    List<MoverShape.Hit> touches() {
        List<MoverShape.Hit> touches = new ArrayList<>();
        for (EntityNode node : world.with(PhysicsFeature.MOVER)) {
            EntityBody body = bodies.find(node.id());
            if (body != null) {
                touches.addAll(new MoverShape(body, solver, 0).touches());
            }
        }
        return touches;
    }

    private void step(EntityBody body, Mover mover, double seconds, List<Overlap> overlaps) {
        EntityNode node = body.node;
        Vec2 gravity = world.global(Components.SETTINGS).gravity().times(mover.gravityScale());
        Vec2 up = gravity.normalized().times(-1);
        Vec2 velocity = mover.velocity().plus(gravity.times(seconds));
        velocity = velocity.times(Math.min(1, LONGEST_MOVE / seconds / velocity.length()));
        Vec2 origin = transforms.toWorld(node).origin();
        if (!Double.isFinite(origin.length() + velocity.length() + up.length())) {
            return;
        }
        Floor stoodOn = node.get(Floor.TYPE);
        EntityNode platform = stoodOn == null ? null : world.find(stoodOn.id());
        Vec2 carry = stoodOn == null || platform == null ? Vec2.ZERO : carry(body, stoodOn, platform, up);
        double range =
                carry.length() + MoverStep.range(mover, velocity.length() * seconds) + body.thickness * Metres.PIXELS;
        MoverShape shape = new MoverShape(body, solver, Math.min(range, 2 * LONGEST_MOVE));
        MoverStep step = new MoverStep(mover, shape, up, velocity);

        shape.offset = carry;
        boolean onFloor = platform != null
                && shape.within(LEFT_FLOOR).stream().anyMatch(hit -> hit.obstacle().body.node == platform);
        shape.offset = Vec2.ZERO;
        if (onFloor) {
            step.slide(carry, piece -> piece.body.node != platform && !piece.body.isDynamic());
        }
        shape.separate(velocity);
        MoverShape.Hit floor = null;
        if (up.length() == 0) {
            step.glide(seconds);
        } else {
            floor = step.walk(seconds, onFloor);
        }

        if (mover.pushes()) {
            for (MoverShape.Hit hit : step.hits) {
                push(hit, velocity, up);
            }
        }
        addOverlaps(step.hits, overlaps);
        store(node, mover, origin, shape.offset, step.velocity);
        Floor next = floor == null ? null : Floor.of(floor.obstacle().body.node, transforms);
        if (!Objects.equals(next, stoodOn)) {
            world.put(node, Floor.TYPE, next);
        }
    }

    /** How far the floor has taken the point under the mover's feet. */
    private Vec2 carry(EntityBody body, Floor before, EntityNode platform, Vec2 up) {
        Floor now = Floor.of(platform, transforms);
        if (now.equals(before) || body.pieces.isEmpty()) {
            return Vec2.ZERO;
        }
        AABB box = body.createAABB();
        Vec2 foot =
                Metres.toPixels(box.getCenter().subtract(up.x() * box.getWidth() / 2, up.y() * box.getHeight() / 2));
        Vec2 carry = before.carry(foot, now);
        return carry.length() < LONGEST_MOVE ? carry : Vec2.ZERO;
    }

    /** Gives a dynamic body the speed with which the mover ran into it, unless the mover is landing on it. */
    private void push(MoverShape.Hit hit, Vec2 velocity, Vec2 up) {
        EntityBody other = hit.obstacle().body;
        if (other.isDynamic() && hit.normal().dot(up) < ContactSync.STEEPEST) {
            Body body = other.node.getOrInitial(PhysicsFeature.BODY);
            double lacking =
                    Math.min(0, velocity.dot(hit.normal())) - body.velocity().dot(hit.normal());
            if (lacking < 0) {
                Vec2 pushed = body.velocity().plus(hit.normal().times(lacking));
                world.set(other.node, PhysicsFeature.BODY, body.withVelocity(pushed.x(), pushed.y()));
            }
        }
    }

    private void store(EntityNode node, Mover mover, Vec2 origin, Vec2 offset, Vec2 velocity) {
        if (offset.length() > 0) {
            transforms
                    .parentToWorld(node)
                    .applyInverse(origin.plus(offset))
                    .ifPresent(at -> world.set(
                            node, Components.TRANSFORM, node.transform().withPosition(at.x(), at.y())));
        }
        // Adding 0 turns -0 into 0.
        Mover next = mover.withVelocity(velocity.x() + 0.0, velocity.y() + 0.0);
        if (!next.equals(mover)) {
            world.set(node, PhysicsFeature.MOVER, next);
        }
    }

    /** Adds the hits that a script would hear of to the overlaps. */
    static void addOverlaps(List<MoverShape.Hit> hits, List<Overlap> overlaps) {
        for (MoverShape.Hit hit : hits) {
            if (hit.own().hasScripts() || hit.obstacle().hasScripts()) {
                overlaps.add(new Overlap(
                        hit.own(),
                        hit.obstacle(),
                        1,
                        Metres.of(hit.gap().point()),
                        new Vector2(hit.normal().x(), hit.normal().y())));
            }
        }
    }
}
