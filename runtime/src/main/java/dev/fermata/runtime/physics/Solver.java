package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ConstraintGraph;
import org.dyn4j.world.PhysicsBodySweptAABBProducer;
import org.dyn4j.world.WorldCollisionData;

/**
 * Runs the parts of dyn4j in place of its world, which goes over all bodies in each step and in an order that depends
 * on earlier steps. Here bodies are processed oldest first, and those that can't move cost nothing.
 */
final class Solver {
    private static final long[] NO_WORDS = {};

    /** The share of its own radius that a body must travel in a step to be swept. A slower one can't pass through. */
    private static final double SWEPT_FROM = 0.25;

    private final Settings settings = new Settings();
    private final TimeStep timeStep = new TimeStep(settings.getStepFrequency());
    private final Vector2 gravity = new Vector2();
    private final BounceCorrection impulses = new BounceCorrection(this::gravity);
    private final ConstraintGraph<EntityBody> graph = new ConstraintGraph<>();
    private final Broadphase broadphase = new Broadphase();
    private final Narrowphase narrowphase = new Narrowphase();

    /** The boxes that the movable bodies have swept. They are brought up to date only in a step that needs them. */
    private final DynamicAABBTree<EntityBody> sweptBoxes = new DynamicAABBTree<>(
            (a, b) -> true,
            new PhysicsBodySweptAABBProducer<>(),
            new StaticValueAABBExpansionMethod<>(Broadphase.MARGIN));

    private final Set<EntityBody> movable = new TreeSet<>(EntityBody.BY_AGE);
    private final Set<EntityBody> sensors = new HashSet<>();

    /** The bodies that have moved since the contacts were last found. */
    private final List<EntityBody> updated = new ArrayList<>();

    private final List<ContactPair> touching = new ArrayList<>();
    private List<Joint<EntityBody>> joints = List.of();

    final TileColliders tileColliders;

    /** Whether a pair passes through each other because one is a one-way collider. */
    Predicate<WorldCollisionData<EntityBody>> passing = pair -> false;

    Solver(Function<Broadphase, TileColliders> tileColliders) {
        this.tileColliders = tileColliders.apply(broadphase);
        configure(settings);
        sweptBoxes.setUpdateTrackingEnabled(false);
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
        findContacts(pair -> NO_WORDS);
    }

    /** Finds the contacts, and encodes each as soon as it is found, while it is in the processor's cache. */
    void findContacts(Function<WorldCollisionData<EntityBody>, long[]> encoder) {
        tileColliders.surround(broadphase.reboxed(), movable, sensors);
        for (ContactPair contact : touching) {
            contact.first().contacts.clear();
            contact.second().contacts.clear();
        }
        touching.clear();
        List<WorldCollisionData<EntityBody>> withObstacles = new ArrayList<>();
        for (WorldCollisionData<EntityBody> pair : broadphase.pairs()) {
            boolean known = pair.isBroadphaseCollision() && !pair.getBody1().updated && !pair.getBody2().updated;
            if (known && !pair.isManifoldCollision()) {
                continue;
            }
            if (!canCollide(pair.getBody1(), pair.getBody2())) {
                pair.reset();
            } else if (!known) {
                narrowphase.test(pair);
            }
            if (Seams.touchesObstacle(pair)) {
                withObstacles.add(pair);
            } else {
                addIfTouching(pair, encoder);
            }
        }
        Seams.resetHidden(withObstacles, passing);
        withObstacles.forEach(pair -> addIfTouching(pair, encoder));
        updated.forEach(body -> body.updated = false);
        updated.clear();
        // The order of discovery depends on the broad phase's past, and the order of solving affects the result.
        Collections.sort(touching);
        for (ContactPair contact : touching) {
            contact.first().contacts.add(contact.constraint());
            contact.second().contacts.add(contact.constraint());
        }
    }

    /**
     * Moves the bodies on from the contacts that were last found.
     *
     * @return the obstacles that it has displaced too. dyn4j turns them by zero about their centre, which may round.
     */
    Set<EntityBody> solve(double seconds) {
        // Updating twice makes dyn4j see the previous step as equally long, because ContactSync scales the impulses
        // itself.
        timeStep.update(seconds);
        timeStep.update(seconds);
        graph.clear();
        for (EntityBody body : movable) {
            body.getPreviousTransform().set(body.getTransform());
            if (!body.isStatic() && !body.isAtRest()) {
                graph.addBody(body);
            }
        }
        Set<EntityBody> displaced = new LinkedHashSet<>();
        if (graph.size() > 0) {
            List<EntityBody> obstacles = addConstraints();
            graph.solve(impulses, gravity, timeStep, settings);
            obstacles.stream().filter(EntityBody::isDisplaced).forEach(displaced::add);
            sweep();
        }
        return displaced;
    }

    /**
     * Lists the sensors that were crossed in the last step, in order. Pairs without a script are left out. Call this
     * after children have followed their parents.
     */
    List<Overlap> crossings() {
        if (sensors.isEmpty()) {
            return List.of();
        }
        double seconds = timeStep.getDeltaTime();
        List<Overlap> crossings = new ArrayList<>();
        for (EntityBody body : prepareSweeps(each -> Sweep.maySkipSensor(each, seconds))) {
            for (EntityBody other : sweepCandidates(body)) {
                if ((body.collider.sensor() || other.collider.sensor())
                        && (body.node.has(Components.SCRIPTS) || other.node.has(Components.SCRIPTS))) {
                    Sweep.crossing(body, other, seconds).ifPresent(crossings::add);
                }
            }
        }
        crossings.sort(Overlap.BY_TIME);
        return crossings;
    }

    /** The bodies that may be in a box, in no order. */
    List<EntityBody> near(AABB box) {
        tileColliders.cover(List.of(box));
        return broadphase.near(box);
    }

    /** The wall that a body's middle is in: a solid tile, or a collider that should stop it and that it can't push. */
    Optional<EntityNode> wallAround(EntityBody body) {
        Vector2 middle = body.getWorldPoint(body.shape().getCenter());
        return broadphase.near(new AABB(middle, 0)).stream()
                .filter(other -> other.isSolid() && !other.isDynamic() && !other.isTileEdge())
                .filter(other -> !other.collider.oneWay() && canCollide(body, other))
                .filter(other -> other.shape().contains(middle, other.getTransform()))
                .min(EntityBody.BY_AGE)
                .map(other -> other.node)
                .or(() -> tileColliders.layerAt(Metres.toPixels(middle), body.collider));
    }

    private void classify(EntityBody body, boolean isMovable, boolean isSensor) {
        if (isMovable && !body.listedMovable) {
            movable.add(body);
        } else if (!isMovable && body.listedMovable) {
            movable.remove(body);
            sweptBoxes.remove(body);
        }
        body.listedMovable = isMovable;
        if (isSensor) {
            sensors.add(body);
        } else {
            sensors.remove(body);
        }
    }

    private void addIfTouching(
            WorldCollisionData<EntityBody> pair, Function<WorldCollisionData<EntityBody>, long[]> encoder) {
        narrowphase.updateConstraint(pair, settings);
        if (pair.isManifoldCollision()) {
            touching.add(new ContactPair(
                    pair.getBody1(), pair.getBody2(), pair, pair.getContactConstraint(), encoder.apply(pair)));
        }
    }

    /** Gives the graph the contacts and joints, and returns the static bodies that they push against. */
    private List<EntityBody> addConstraints() {
        List<EntityBody> obstacles = new ArrayList<>();
        for (ContactPair contact : touching) {
            ContactConstraint<EntityBody> constraint = contact.constraint();
            if (constraint.isEnabled() && !constraint.isSensor()) {
                graph.addContactConstraint(constraint);
                obstacles.add(contact.first().isDynamic() ? contact.second() : contact.first());
            }
        }
        for (Joint<EntityBody> joint : joints) {
            graph.addJoint(joint);
            obstacles.addAll(joint.getBodies());
        }
        obstacles.removeIf(body -> !body.isStatic() || body.isTileEdge());
        return obstacles;
    }

    /** Uses the authored body types, so that frozen bodies keep their contacts through a game pause. */
    private static boolean canCollide(EntityBody a, EntityBody b) {
        return (a.meetsStatic() || b.meetsStatic())
                && !a.collider.ignores().contains(b.collider.layer())
                && !b.collider.ignores().contains(a.collider.layer())
                && Objects.requireNonNullElse(a.carrier, a.node) != Objects.requireNonNullElse(b.carrier, b.node)
                && !a.isJoinedTo(b);
    }

    /** Stops fast bodies at their first impact. All obstacles are chosen before any body is moved back. */
    private void sweep() {
        List<EntityBody> fast = prepareSweeps(Solver::isFast);
        List<List<EntityBody>> obstacles = fast.stream().map(this::obstacles).toList();
        for (int i = 0; i < fast.size(); i++) {
            Sweep.stop(fast.get(i), obstacles.get(i), gravity, timeStep.getDeltaTime());
        }
    }

    /** Returns the movable bodies that pass the test, and makes ready to find what each may have met. */
    private List<EntityBody> prepareSweeps(Predicate<EntityBody> isFast) {
        List<EntityBody> fast = new ArrayList<>();
        for (EntityBody body : movable) {
            if (isFast.test(body)) {
                fast.add(body);
            }
        }
        if (!fast.isEmpty()) {
            tileColliders.cover(fast.stream().map(EntityBody::createSweptAABB).toList());
            movable.forEach(sweptBoxes::update);
        }
        return fast;
    }

    private static boolean isFast(EntityBody body) {
        return body.isDynamic()
                && body.isSolid()
                && body.getChangeInPosition().getMagnitude() > SWEPT_FROM * body.getRotationDiscRadius();
    }

    private List<EntityBody> obstacles(EntityBody body) {
        return sweepCandidates(body).stream()
                .filter(other -> other.isSolid() && (!other.isDynamic() || body.isBullet()))
                .filter(other -> !body.touches(other) && !Seams.isShielded(body, other))
                .filter(other ->
                        !other.collider.oneWay() || Sweep.approach(body, other).dot(up(other)) < 0)
                .sorted(EntityBody.BY_AGE)
                .toList();
    }

    /** The colliders that the body may have met in this step, in no order. */
    private List<EntityBody> sweepCandidates(EntityBody body) {
        AABB swept = body.createSweptAABB();
        List<EntityBody> candidates = broadphase.near(swept);
        candidates.removeIf(other -> other.listedMovable);
        candidates.addAll(sweptBoxes.detect(swept));
        candidates.removeIf(other -> other == body
                || other.getFixtureCount() == 0
                || !other.createSweptAABB().overlaps(swept)
                || !canCollide(body, other));
        return candidates;
    }

    /** Returns the direction in which a one-way collider's solid side faces. */
    static Vector2 up(EntityBody platform) {
        return platform.getTransform().getTransformedR(new Vector2(0, -1));
    }
}
