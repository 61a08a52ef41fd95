package dev.fermata.runtime.physics;

import dev.fermata.api.Joint;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Gives the solver the world's joints. There are few, so all are created again for each step. */
final class JointSync {
    private record ActiveJoint(
            EntityNode node,
            JointState state,
            org.dyn4j.dynamics.joint.Joint<EntityBody> joint,
            @Nullable JointDrive drive) {}

    /** The fields that a joint's geometry is fixed from. The others may change while it runs. */
    private static final Set<String> GEOMETRY = Set.of("kind", "other", "anchor", "otherAnchor", "length");

    private final World world;
    private final TransformSystem transforms;
    private final Solver solver;
    private final List<ActiveJoint> activeJoints = new ArrayList<>();

    /**
     * The bodies that joints connect, in order. Those don't collide, so contacts must be found again when this changes.
     */
    private List<EntityBody> connected = List.of();

    JointSync(World world, TransformSystem transforms, Solver solver) {
        this.transforms = transforms;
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
            JointState next = new JointState(
                    state.made(), state.x(), state.y(), state.length(), impulse.x, impulse.y, 0, 0, 0, 0);
            world.set(
                    active.node(),
                    JointState.TYPE,
                    active.drive() == null ? next : active.drive().store(next));
        }
    }

    private ActiveJoint activate(EntityNode node, Joint joint, EntityBody own, EntityBody other, double impulseScale) {
        Vector2 anchor = Colliders.scaled(joint.anchor(), Colliders.scaleOf(node));
        long made = Hashes.of(PhysicsFeature.JOINT.toValue(joint).filter((name, value) -> GEOMETRY.contains(name)));
        JointState state = node.getOrInitial(JointState.TYPE).made() == made
                ? node.getOrInitial(JointState.TYPE)
                : initialState(made, joint, own.getWorldPoint(anchor), other);
        Vector2 end = new Vector2(state.x(), state.y());
        JointDrive drive = null;
        if (JointDrive.isNeededBy(joint)) {
            double angle = transforms.rotation(node) - transforms.rotation(other.node);
            drive = new JointDrive(
                    joint, own, own.getWorldPoint(anchor), other, other.getWorldPoint(end), angle, state.length());
            drive.restore(state, impulseScale);
        }
        if (joint.kind() == Joint.Kind.REVOLUTE) {
            RevoluteJoint<EntityBody> hinge = new Hinge(own, other, anchor, end, drive);
            ((Vector2) Dyn4jInternals.HINGE_IMPULSE.get(hinge))
                    .set(state.impulseX() * impulseScale, state.impulseY() * impulseScale);
            return new ActiveJoint(node, state, hinge, drive);
        }
        DistanceJoint<EntityBody> rod =
                drive == null ? new Rod(own, other, anchor, end, state.length()) : new DrivenRod(own, other, drive);
        Dyn4jInternals.ROD_IMPULSE.set(rod, drive == null ? state.impulseX() * impulseScale : 0);
        return new ActiveJoint(node, state, rod, drive);
    }

    private static JointState initialState(long made, Joint joint, Vector2 anchorInWorld, EntityBody other) {
        Vector2 end = joint.kind() == Joint.Kind.REVOLUTE
                ? other.getLocalPoint(anchorInWorld)
                : Colliders.scaled(joint.otherAnchor(), Colliders.scaleOf(other.node));
        double length = joint.length() > 0
                ? joint.length() / Metres.PIXELS
                : other.getWorldPoint(end).distance(anchorInWorld);
        return new JointState(made, end.x, end.y, length, 0, 0, 0, 0, 0, 0);
    }

    /** Sets local anchors directly, as {@link Hinge} does. */
    private static final class Rod extends DistanceJoint<EntityBody> {
        Rod(EntityBody own, EntityBody other, Vector2 anchor, Vector2 end, double length) {
            super(own, other, new Vector2(), new Vector2());
            localAnchor1.set(anchor);
            localAnchor2.set(end);
            restDistance = length;
        }
    }

    /** A rod that isn't rigid: only its spring, its motor and its limits hold it. */
    private static final class DrivenRod extends DistanceJoint<EntityBody> {
        private final JointDrive drive;

        DrivenRod(EntityBody own, EntityBody other, JointDrive drive) {
            super(own, other, new Vector2(), new Vector2());
            this.drive = drive;
        }

        @Override
        public void initializeConstraints(TimeStep step, Settings settings) {
            drive.warmStart();
        }

        @Override
        public void solveVelocityConstraints(TimeStep step, Settings settings) {
            drive.solve(step.getDeltaTime());
        }

        @Override
        public boolean solvePositionConstraints(TimeStep step, Settings settings) {
            return true;
        }
    }
}
