package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.WorldCollisionData;

/** dyn4j's world, made to work in the order of the bodies' ages wherever it would go by its own history or by hash. */
final class Solver extends org.dyn4j.world.World<Rigid> {
    private static final Comparator<Rigid> BY_AGE =
            (a, b) -> a.index != b.index ? Integer.compare(a.index, b.index) : Long.compare(a.idHash, b.idHash);

    private static final Comparator<WorldCollisionData<Rigid>> BY_AGES = (a, b) -> a.getBody1() != b.getBody1()
            ? BY_AGE.compare(a.getBody1(), b.getBody1())
            : BY_AGE.compare(a.getBody2(), b.getBody2());

    /** The share of its own radius that a body must travel in a step to be swept. A slower one can't pass through. */
    private static final double SWEPT_FROM = 0.25;

    /** Metres by which the broad phase's boxes are larger than their shapes. It is dyn4j's own figure. */
    private static final double SLACK = 0.2;

    private final List<WorldCollisionData<Rigid>> touching = new ArrayList<>();

    final Ground ground;

    Solver(Function<Solver, Ground> ground) {
        this.ground = ground.apply(this);
        tune(settings);
        // Two things that never move by themselves, such as a tile's edges, aren't even paired.
        setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<Rigid, BodyFixture>(
                new BroadphaseDetectorDecoratorAdapter<>(new DynamicAABBTree<CollisionItem<Rigid, BodyFixture>>(
                        (a, b) -> a.getBody() != b.getBody() && (meetsStatic(a.getBody()) || meetsStatic(b.getBody())),
                        new CollisionItemAABBProducer<>(),
                        new StaticValueAABBExpansionMethod<>(SLACK))) {
                    // It is told of each body that has moved, so it needn't look at all of them in every step.
                    @Override
                    public void update() {}
                }));
        // Or else it searches the whole tree for pairs in every step. Only the one that dyn4j makes has this on.
        broadphaseDetector.setUpdateTrackingEnabled(true);
        setContactConstraintSolver(new FairBounces(this::getGravity));
        setBroadphaseCollisionDataFilter((a, fixtureA, b, fixtureB) -> meet(a, b));
    }

    static void tune(Settings settings) {
        // Games have about three times Earth's gravity at this scale, and stacks need the extra passes.
        settings.setVelocityConstraintSolverIterations(8);
        settings.setPositionConstraintSolverIterations(3);
        // Metres in a step. dyn4j's own limit would slow a bullet to 3,840 pixels a second.
        settings.setMaximumTranslation(100);
        // A pixel a second.
        settings.setMaximumAtRestLinearVelocity(1 / Metres.PIXELS);
    }

    /** The pairs that touch as of the last {@link #findContacts}, by age. */
    List<WorldCollisionData<Rigid>> touching() {
        return touching;
    }

    void findContacts() {
        if (!ground.isEmpty()) {
            ground.cover(
                    bodies.stream()
                            .filter(rigid -> rigid.getFixtureCount() > 0 && meetsStatic(rigid))
                            .map(Rigid::createAABB)
                            .toList(),
                    true);
        }
        detect();
    }

    /** Moves the bodies on from the contacts that were last found. */
    void solve(double seconds) {
        // Twice, so that the step before counts as just as long. ContactBook scales the impulses itself.
        timeStep.update(seconds);
        timeStep.update(seconds);
        bodies.forEach(rigid -> rigid.getPreviousTransform().set(rigid.getTransform()));
        constraintGraph.solve(contactConstraintSolver, gravity, timeStep, settings);
        sweep();
    }

    /** The bodies that may be in a box, by age. */
    List<Rigid> near(AABB box) {
        ground.cover(List.of(box), false);
        List<Rigid> near = new ArrayList<>();
        broadphaseDetector.detectIterator(box).forEachRemaining(item -> near.add(item.getBody()));
        near.sort(BY_AGE);
        return near;
    }

    /** Has {@link #near} take up that a body has been put somewhere else. */
    void moved(Rigid rigid) {
        broadphaseDetector.update(rigid);
    }

    @Override
    protected WorldCollisionData<Rigid> createCollisionData(CollisionPair<CollisionItem<Rigid, BodyFixture>> pair) {
        boolean ordered = pair.getFirst().getBody().index < pair.getSecond().getBody().index;
        return super.createCollisionData(ordered ? pair : new BasicCollisionPair<>(pair.getSecond(), pair.getFirst()));
    }

    @Override
    protected void processCollisions(Iterator<WorldCollisionData<Rigid>> pairs) {
        touching.clear();
        pairs.forEachRemaining(pair -> {
            if (pair.isManifoldCollision()
                    || !pair.getContactConstraint().getContacts().isEmpty()) {
                touching.add(pair);
            }
        });
        touching.sort(BY_AGES);
        super.processCollisions(touching.iterator());
        touching.removeIf(pair -> !pair.isManifoldCollision());
    }

    /** Goes by the types that the user gave, so that frozen bodies keep their contacts through a game pause. */
    private boolean meet(Rigid a, Rigid b) {
        return (meetsStatic(a) || meetsStatic(b))
                && !a.collider.ignores().contains(b.collider.layer())
                && !b.collider.ignores().contains(a.collider.layer())
                && Objects.requireNonNullElse(a.carrier, a.node) != Objects.requireNonNullElse(b.carrier, b.node)
                && (!a.jointed || isJointCollisionAllowed(a, b));
    }

    private static boolean meetsStatic(Rigid rigid) {
        return rigid.body.type() == Body.Type.DYNAMIC || rigid.collider.sensor();
    }

    /** All obstacles are chosen before any body is taken back. */
    private void sweep() {
        List<Rigid> quick = bodies.stream().filter(Solver::isQuick).toList();
        if (quick.isEmpty()) {
            return;
        }
        ground.cover(quick.stream().map(Rigid::createSweptAABB).toList(), false);
        ccdBroadphase.update();
        ccdBroadphase.clearUpdates();
        List<List<Rigid>> obstacles = quick.stream().map(this::obstacles).toList();
        for (int i = 0; i < quick.size(); i++) {
            Sweep.stop(quick.get(i), obstacles.get(i), gravity, timeStep.getDeltaTime());
        }
    }

    private static boolean isQuick(Rigid rigid) {
        return rigid.isDynamic()
                && isSolid(rigid)
                && rigid.getChangeInPosition().getMagnitude() > SWEPT_FROM * rigid.getRotationDiscRadius();
    }

    private List<Rigid> obstacles(Rigid rigid) {
        AABB swept = rigid.createSweptAABB();
        return ccdBroadphase.detect(swept).stream()
                .filter(other -> other != rigid && isSolid(other) && (!other.isDynamic() || rigid.isBullet()))
                .filter(other ->
                        other.createSweptAABB().overlaps(swept) && meet(rigid, other) && !isInContact(rigid, other))
                .filter(other ->
                        !other.collider.oneWay() || rigid.getChangeInPosition().dot(up(other)) < 0)
                .sorted(BY_AGE)
                .toList();
    }

    private static boolean isSolid(Rigid rigid) {
        return rigid.getFixtureCount() > 0 && !rigid.collider.sensor();
    }

    /** The side of a one-way collider that stops things. */
    static Vector2 up(Rigid platform) {
        return platform.getTransform().getTransformedR(new Vector2(0, -1));
    }
}
