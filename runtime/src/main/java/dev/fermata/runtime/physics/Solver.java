package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ConstraintGraph;

/**
 * Runs the parts of dyn4j in place of its world, which goes over all bodies in each step and in an order that depends
 * on earlier steps. Here bodies are processed oldest first, and those that can't move cost nothing.
 */
final class Solver {

    private final Settings settings = new Settings();
    private final TimeStep timeStep = new TimeStep(settings.getStepFrequency());
    private final Vector2 gravity = new Vector2();
    private final BounceCorrection impulses = new BounceCorrection(this::gravity);
    private final ConstraintGraph<EntityBody> graph = new ConstraintGraph<>();
    private final Broadphase broadphase = new Broadphase();
    private final Narrowphase narrowphase = new Narrowphase();

    private final FastBodies fastBodies;

    private final Set<EntityBody> movable = new TreeSet<>(EntityBody.BY_AGE);
    private final Set<EntityBody> sensors = new HashSet<>();

    /** The bodies that have moved since the contacts were last found. */
    private final List<EntityBody> updated = new ArrayList<>();

    private final List<ContactPair> touching = new ArrayList<>();
    private List<Joint<EntityBody>> joints = List.of();

    final TileColliders tileColliders;

    /** Whether a pair passes through each other because one is a one-way collider. */
    Predicate<ContactPair> passing = pair -> false;

    Solver(Function<Broadphase, TileColliders> tileColliders) {
        this.tileColliders = tileColliders.apply(broadphase);
        fastBodies = new FastBodies(movable, broadphase, this.tileColliders);
        configure(settings);
    }

    static void configure(Settings settings) {
        // Games have about three times Earth's gravity at this scale, and stacks need the extra passes.
        settings.setVelocityConstraintSolverIterations(8);
        settings.setPositionConstraintSolverIterations(3);
        // The limit is in metres per step. dyn4j's default would slow a bullet to 3,840 pixels a second.
        settings.setMaximumTranslation(100);
        // A body may fall asleep below one pixel a second.
        settings.setMaximumAtRestLinearVelocity(1 / Metres.PIXELS);
    }

    /** In metres a second squared. The caller may change it. */
    Vector2 gravity() {
        return gravity;
    }

    /** The bodies that a step may move, themselves or through an ancestor or the camera, oldest first. */
    Collection<EntityBody> movable() {
        return movable;
    }

    /** The pairs that touch as of the last {@link #findContacts}, by age. */
    List<ContactPair> touching() {
        return touching;
    }

    /** Adds a body, or takes up what loading it has changed. */
    void update(EntityBody body) {
        broadphase.update(body);
        classify(body, body.isMovable(), body.collider.sensor());
        if (!body.isMovable()) {
            body.getPreviousTransform().set(body.getTransform());
        }
        if (body.notePose() && !body.updated) {
            body.updated = true;
            updated.add(body);
        }
    }

    /** It wakes nothing. {@link ContactSync} does that from the stored contacts, as it does in a rewound game. */
    void remove(EntityBody body) {
        broadphase.remove(body);
        classify(body, false, false);
    }

    /** Replaces the joints. The two bodies of a joint don't collide. */
    void setJoints(List<Joint<EntityBody>> all) {
        joints.forEach(joint -> joint.getBodies().forEach(body -> body.joints.clear()));
        joints = all;
        joints.forEach(joint -> joint.getBodies().forEach(body -> body.joints.add(joint)));
    }

    void findContacts() {
        tileColliders.surround(broadphase.reboxed(), movable, sensors);
        for (ContactPair contact : touching) {
            contact.first.contacts.clear();
            contact.second.contacts.clear();
        }
        touching.clear();
        List<ContactPair> withObstacles = new ArrayList<>();
        for (ContactPair pair : broadphase.pairs()) {
            boolean known = pair.tested && !pair.first.body.updated && !pair.second.body.updated;
            if (known && !pair.touching) {
                continue;
            }
            if (!pair.first.collidesWith(pair.second)) {
                pair.reset();
            } else if (!known) {
                narrowphase.test(pair);
            }
            if (Seams.touchesObstacle(pair)) {
                withObstacles.add(pair);
            } else {
                addIfTouching(pair);
            }
        }
        Seams.resetHidden(withObstacles, passing);
        withObstacles.forEach(this::addIfTouching);
        updated.forEach(body -> body.updated = false);
        updated.clear();
        // The order of discovery depends on the broad phase's past, and the order of solving affects the result.
        Collections.sort(touching);
        for (ContactPair contact : touching) {
            contact.first.contacts.add(contact);
            contact.second.contacts.add(contact);
        }
    }

    /**
     * Moves the bodies on from the contacts that were last found.
     *
     * @return the obstacles that it has displaced too. dyn4j turns them by zero about their centre, which may round.
     */
    List<EntityBody> solve(double seconds) {
        // ContactSync has scaled the impulses. Updating twice keeps dyn4j from scaling them again.
        timeStep.update(seconds);
        timeStep.update(seconds);
        graph.clear();
        for (EntityBody body : movable) {
            body.getPreviousTransform().set(body.getTransform());
            if (!body.isStatic() && !body.isAtRest()) {
                graph.addBody(body);
            }
        }
        List<EntityBody> obstacles = List.of();
        if (graph.size() > 0) {
            obstacles = addConstraints();
            graph.solve(impulses, gravity, timeStep, settings);
            obstacles.removeIf(body -> !body.isDisplaced());
            fastBodies.stopAtImpacts(gravity, timeStep.getDeltaTime());
        }
        return obstacles;
    }

    /**
     * Lists the sensors that were crossed in the last step, in order. Pairs without a script are left out. Call this
     * after children have followed their parents.
     */
    List<Overlap> crossings() {
        return sensors.isEmpty() ? List.of() : fastBodies.crossings(timeStep.getDeltaTime());
    }

    /** The pieces whose exact boxes reach into a box, oldest first. The broad phase's own boxes depend on its past. */
    List<Piece> near(AABB box) {
        tileColliders.cover(box);
        List<Piece> near = broadphase.near(box);
        near.removeIf(piece -> !piece.bounds.overlaps(box));
        near.sort(Piece.BY_AGE);
        return near;
    }

    /** The wall that a piece's middle is in: a solid tile, or a collider that should stop it and that it can't push. */
    Optional<EntityNode> wallAround(Piece piece) {
        Vector2 middle = piece.body.getWorldPoint(piece.shape.getCenter());
        return broadphase.near(new AABB(middle, 0)).stream()
                .filter(other -> !other.collider.sensor() && !other.body.isDynamic() && !(other.shape instanceof Link))
                .filter(other -> !other.collider.oneWay() && !piece.ignores(other))
                .filter(other -> other.shape.contains(middle, other.pose()))
                .min(Piece.BY_AGE)
                .map(other -> other.body.node)
                .or(() -> tileColliders.layerAt(Metres.toPixels(middle), piece.collider));
    }

    private void classify(EntityBody body, boolean isMovable, boolean isSensor) {
        if (isMovable && !body.listedMovable) {
            movable.add(body);
        } else if (!isMovable && body.listedMovable) {
            movable.remove(body);
            fastBodies.remove(body);
        }
        body.listedMovable = isMovable;
        if (isSensor) {
            sensors.add(body);
        } else {
            sensors.remove(body);
        }
    }

    private void addIfTouching(ContactPair pair) {
        narrowphase.updateConstraint(pair, settings);
        if (pair.touching) {
            touching.add(pair);
        }
    }

    /** Gives the graph the contacts and joints, and returns the static bodies that they push against. */
    private List<EntityBody> addConstraints() {
        List<EntityBody> obstacles = new ArrayList<>();
        for (ContactPair contact : touching) {
            ContactConstraint<EntityBody> constraint = contact.constraint;
            if (constraint.isEnabled() && !constraint.isSensor()) {
                graph.addContactConstraint(constraint);
                obstacles.add(contact.first.body.isDynamic() ? contact.second.body : contact.first.body);
            }
        }
        for (Joint<EntityBody> joint : joints) {
            graph.addJoint(joint);
            obstacles.addAll(joint.getBodies());
        }
        obstacles.removeIf(body -> !body.isStatic() || body.isTileEdge());
        return obstacles;
    }
}
