package dev.fermata.runtime.physics;

import dev.fermata.api.Joint;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Gives the solver the world's joints. There are few, so all are created again for each step. */
final class JointSync {
    private record ActiveJoint(EntityNode node, JointState state, org.dyn4j.dynamics.joint.Joint<EntityBody> joint) {}

    private final World world;
    private final Solver solver;
    private final List<ActiveJoint> activeJoints = new ArrayList<>();

    /**
     * The bodies that joints connect, in order. Those don't collide, so contacts must be found again when this changes.
     */
    private List<EntityBody> connected = List.of();

    JointSync(World world, Solver solver) {
        this.world = world;
        this.solver = solver;
    }

    /**
     * Loads the joints, and returns whether the connected bodies changed. A joint that lacks one of its bodies does
     * nothing.
     */
    boolean load(Function<String, @Nullable EntityBody> entityBodies, double impulseScale) {
        activeJoints.clear();

        List<EntityBody> ends = new ArrayList<>();
        for (EntityNode node : world.with(PhysicsFeature.JOINT)) {
            Joint joint = node.getOrInitial(PhysicsFeature.JOINT);
            EntityBody own = entityBodies.apply(node.id());
            EntityBody other = entityBodies.apply(joint.other());
            if (own != null && other != null && own != other && (own.isDynamic() || other.isDynamic())) {
                activeJoints.add(activate(node, joint, own, other, impulseScale));
                ends.addAll(List.of(own, other));
            }
        }
        solver.setJoints(activeJoints.stream().map(ActiveJoint::joint).toList());
        ends.forEach(body -> body.setAtRest(false));
        boolean changed = !ends.equals(connected);
        connected = ends;
        return changed;
    }

    void store() {
        for (ActiveJoint active : activeJoints) {
            Vector2 impulse = active.joint() instanceof RevoluteJoint<EntityBody> hinge
                    ? (Vector2) Dyn4jInternals.HINGE_IMPULSE.get(hinge)
                    : new Vector2((double) Dyn4jInternals.ROD_IMPULSE.get(active.joint()), 0);
            JointState state = active.state();
            world.set(
                    active.node(),
                    JointState.TYPE,
                    new JointState(state.made(), state.x(), state.y(), state.length(), impulse.x, impulse.y));
        }
    }

    private static ActiveJoint activate(
            EntityNode node, Joint joint, EntityBody own, EntityBody other, double impulseScale) {
        Vector2 anchor = Colliders.scaled(joint.anchor(), Colliders.scaleOf(node));
        long made = Hashes.of(PhysicsFeature.JOINT.toValue(joint));
        JointState state = node.getOrInitial(JointState.TYPE).made() == made
                ? node.getOrInitial(JointState.TYPE)
                : initialState(made, joint, own.getWorldPoint(anchor), other);
        Vector2 end = new Vector2(state.x(), state.y());
        if (joint.kind() == Joint.Kind.REVOLUTE) {
            RevoluteJoint<EntityBody> hinge = new Hinge(own, other, anchor, end);
            ((Vector2) Dyn4jInternals.HINGE_IMPULSE.get(hinge))
                    .set(state.impulseX() * impulseScale, state.impulseY() * impulseScale);
            return new ActiveJoint(node, state, hinge);
        }
        DistanceJoint<EntityBody> rod = new Rod(own, other, anchor, end, state.length());
        Dyn4jInternals.ROD_IMPULSE.set(rod, state.impulseX() * impulseScale);
        return new ActiveJoint(node, state, rod);
    }

    private static JointState initialState(long made, Joint joint, Vector2 anchorInWorld, EntityBody other) {
        Vector2 end = joint.kind() == Joint.Kind.REVOLUTE
                ? other.getLocalPoint(anchorInWorld)
                : Colliders.scaled(joint.otherAnchor(), Colliders.scaleOf(other.node));
        double length = joint.length() > 0
                ? joint.length() / Metres.PIXELS
                : other.getWorldPoint(end).distance(anchorInWorld);
        return new JointState(made, end.x, end.y, length, 0, 0);
    }

    /**
     * Sets local anchors directly. dyn4j's constructors take world anchors, which would be rounded differently in every
     * step.
     */
    private static final class Hinge extends RevoluteJoint<EntityBody> {
        Hinge(EntityBody own, EntityBody other, Vector2 anchor, Vector2 end) {
            super(own, other, new Vector2());
            localAnchor1.set(anchor);
            localAnchor2.set(end);
        }
    }

    private static final class Rod extends DistanceJoint<EntityBody> {
        Rod(EntityBody own, EntityBody other, Vector2 anchor, Vector2 end, double length) {
            super(own, other, new Vector2(), new Vector2());
            localAnchor1.set(anchor);
            localAnchor2.set(end);
            restDistance = length;
        }
    }
}
