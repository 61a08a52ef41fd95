package dev.fermata.runtime.physics;

import dev.fermata.api.Joint;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.dyn4j.dynamics.joint.DistanceJoint;
import org.dyn4j.dynamics.joint.RevoluteJoint;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Mirrors the world's joints. There are few, so all are made anew for each step. */
public final class JointSync {
    /**
     * What a joint settled when it first ran, and the impulse that its next step starts from. Metres.
     *
     * @param made a hash of the joint that this belongs to; an edited joint settles anew
     * @param x the other end, in the other body's space
     */
    public record Tie(long made, double x, double y, double length, double impulseX, double impulseY) {}

    private static final ComponentType<Tie> TIE = ComponentType.register("tie", Tie.class, new Tie(0, 0, 0, 0, 0, 0));

    private record Link(EntityNode node, Tie tie, org.dyn4j.dynamics.joint.Joint<EntityBody> joint) {}

    private final World world;
    private final Solver solver;
    private final List<Link> links = new ArrayList<>();

    /** Which bodies are tied, in order. Those don't collide, so contacts must be found again when this changes. */
    private List<EntityBody> tied = List.of();

    JointSync(World world, Solver solver) {
        this.world = world;
        this.solver = solver;
    }

    /** Says whether other bodies are tied now than before. A joint whose bodies aren't both there does nothing. */
    boolean load(Function<String, @Nullable EntityBody> rigids, double impulseScale) {
        links.clear();
        solver.removeAllJoints();
        tied.forEach(rigid -> rigid.jointed = false);
        List<EntityBody> ends = new ArrayList<>();
        for (EntityNode node : world.with(Components.JOINT)) {
            Joint joint = node.getOrInitial(Components.JOINT);
            EntityBody own = rigids.apply(node.id());
            EntityBody other = rigids.apply(joint.other());
            if (own != null && other != null && own != other && (own.isDynamic() || other.isDynamic())) {
                links.add(link(node, joint, own, other, impulseScale));
                ends.addAll(List.of(own, other));
            }
        }
        links.forEach(link -> solver.addJoint(link.joint()));
        ends.forEach(rigid -> {
            rigid.jointed = true;
            rigid.setAtRest(false);
        });
        boolean changed = !ends.equals(tied);
        tied = ends;
        return changed;
    }

    void store() {
        for (Link link : links) {
            Vector2 impulse = link.joint() instanceof RevoluteJoint<EntityBody> hinge
                    ? (Vector2) Dyn4jInternals.HINGE_IMPULSE.get(hinge)
                    : new Vector2((double) Dyn4jInternals.ROD_IMPULSE.get(link.joint()), 0);
            Tie tie = link.tie();
            world.set(link.node(), TIE, new Tie(tie.made(), tie.x(), tie.y(), tie.length(), impulse.x, impulse.y));
        }
    }

    private static Link link(EntityNode node, Joint joint, EntityBody own, EntityBody other, double impulseScale) {
        Vector2 anchor = Colliders.scaled(joint.anchor(), Colliders.scaleOf(node));
        long made = Hashes.of(Components.JOINT.toValue(joint));
        Tie tie = node.getOrInitial(TIE).made() == made
                ? node.getOrInitial(TIE)
                : settle(made, joint, own.getWorldPoint(anchor), other);
        Vector2 end = new Vector2(tie.x(), tie.y());
        if (joint.kind() == Joint.Kind.REVOLUTE) {
            RevoluteJoint<EntityBody> hinge = new Hinge(own, other, anchor, end);
            ((Vector2) Dyn4jInternals.HINGE_IMPULSE.get(hinge))
                    .set(tie.impulseX() * impulseScale, tie.impulseY() * impulseScale);
            return new Link(node, tie, hinge);
        }
        DistanceJoint<EntityBody> rod = new Rod(own, other, anchor, end, tie.length());
        Dyn4jInternals.ROD_IMPULSE.set(rod, tie.impulseX() * impulseScale);
        return new Link(node, tie, rod);
    }

    private static Tie settle(long made, Joint joint, Vector2 anchorInWorld, EntityBody other) {
        Vector2 end = joint.kind() == Joint.Kind.REVOLUTE
                ? other.getLocalPoint(anchorInWorld)
                : Colliders.scaled(joint.otherAnchor(), Colliders.scaleOf(other.node));
        double length = joint.length() > 0
                ? joint.length() / Metres.PIXELS
                : other.getWorldPoint(end).distance(anchorInWorld);
        return new Tie(made, end.x, end.y, length, 0, 0);
    }

    /** dyn4j takes anchors in the world, and would round them anew for every step. */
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
