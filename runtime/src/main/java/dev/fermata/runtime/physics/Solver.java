package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.CollisionItemBroadphaseDetectorAdapter;
import org.dyn4j.collision.narrowphase.FallbackNarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.NarrowphaseDetector;
import org.dyn4j.collision.narrowphase.PairwiseTypedFallbackCondition;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.WorldCollisionData;
import org.jspecify.annotations.Nullable;

/** dyn4j's world, made to work in the order of the bodies' ages wherever it would go by its own history or by hash. */
final class Solver extends org.dyn4j.world.World<EntityBody> {
    private static final long[] NO_WORDS = {};

    /** The share of its own radius that a body must travel in a step to be swept. A slower one can't pass through. */
    private static final double SWEPT_FROM = 0.25;

    private final List<ContactPair> touching = new ArrayList<>();
    private Function<WorldCollisionData<EntityBody>, long[]> noter = pair -> NO_WORDS;

    final TileColliders ground;

    /** Whether a one-way lets a pair through each other. */
    Predicate<WorldCollisionData<EntityBody>> passing = pair -> false;

    Solver(Function<Solver, TileColliders> ground) {
        this.ground = ground.apply(this);
        tune(settings);
        setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<>(new Broadphase()));
        setNarrowphaseDetector(narrowphase());
        setContactConstraintSolver(new BounceCorrection(this::getGravity));
        setBroadphaseCollisionDataFilter((a, fixtureA, b, fixtureB) -> meet(a, b));
    }

    /** dyn4j's own choice closes in on a circle's depth step by step. Separating axes give it exactly, and sooner. */
    private static NarrowphaseDetector narrowphase() {
        FallbackNarrowphaseDetector detector = new FallbackNarrowphaseDetector(new Gjk(), new Sat());
        detector.addCondition(new PairwiseTypedFallbackCondition(Circle.class, Polygon.class, /* strict= */ false));
        return detector;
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
    List<ContactPair> touching() {
        return touching;
    }

    void findContacts() {
        findContacts(pair -> NO_WORDS);
    }

    /** The function gives each touch its words as soon as it is found, while the processor has it at hand. */
    void findContacts(Function<WorldCollisionData<EntityBody>, long[]> noter) {
        this.noter = noter;
        if (!ground.isEmpty()) {
            List<AABB> boxes = new ArrayList<>();
            for (EntityBody rigid : bodies) {
                if (rigid.meetsStatic() && rigid.getFixtureCount() > 0) {
                    boxes.add(rigid.createAABB());
                }
            }
            ground.cover(boxes, true);
        }
        detect();
    }

    /** Moves the bodies on from the contacts that were last found. */
    void solve(double seconds) {
        // Twice, so that the step before counts as just as long. ContactBook scales the impulses itself.
        timeStep.update(seconds);
        timeStep.update(seconds);
        for (EntityBody rigid : bodies) {
            rigid.getPreviousTransform().set(rigid.getTransform());
        }
        constraintGraph.solve(contactConstraintSolver, gravity, timeStep, settings);
        sweep();
    }

    /**
     * The sensors that were crossed in the last step, in order. Only scripts hear of them, so pairs without one are
     * left out. Call it once children have followed their parents.
     */
    List<Overlap> crossings() {
        if (bodies.stream().noneMatch(rigid -> rigid.collider.sensor())) {
            return List.of();
        }
        double seconds = timeStep.getDeltaTime();
        List<EntityBody> quick = bodies.stream()
                .filter(rigid -> Sweep.maySkipSensor(rigid, seconds))
                .toList();
        if (quick.isEmpty()) {
            return List.of();
        }
        prepareSweeps(quick);
        List<Overlap> crossings = new ArrayList<>();
        for (EntityBody rigid : quick) {
            inTheWayOf(rigid)
                    .filter(other -> rigid.collider.sensor() || other.collider.sensor())
                    .filter(other -> rigid.node.has(Components.SCRIPTS) || other.node.has(Components.SCRIPTS))
                    .forEach(other -> Sweep.crossing(rigid, other, seconds).ifPresent(crossings::add));
        }
        crossings.sort(Overlap.BY_TIME);
        return crossings;
    }

    /** The bodies that may be in a box, by age. */
    List<EntityBody> near(AABB box) {
        ground.cover(List.of(box), false);
        List<EntityBody> near = new ArrayList<>();
        broadphaseDetector.detectIterator(box).forEachRemaining(item -> near.add(item.getBody()));
        near.sort(EntityBody.BY_AGE);
        return near;
    }

    /** Has {@link #near} take up that a body has been put somewhere else. */
    void moved(EntityBody rigid) {
        broadphaseDetector.update(rigid);
    }

    @Override
    protected WorldCollisionData<EntityBody> createCollisionData(
            CollisionPair<CollisionItem<EntityBody, BodyFixture>> pair) {
        boolean ordered = pair.getFirst().getBody().index < pair.getSecond().getBody().index;
        return super.createCollisionData(ordered ? pair : new BasicCollisionPair<>(pair.getSecond(), pair.getFirst()));
    }

    @Override
    protected void processCollisions(Iterator<WorldCollisionData<EntityBody>> pairs) {
        touching.clear();
        super.processCollisions(new Iterator<>() {
            private final Iterator<WorldCollisionData<EntityBody>> smoothed = Seams.smooth(pairs, passing);
            private @Nullable WorldCollisionData<EntityBody> last;

            /** dyn4j asks this when it has finished with the pair before. */
            @Override
            public boolean hasNext() {
                if (last != null && last.isManifoldCollision()) {
                    touching.add(new ContactPair(
                            last.getBody1(), last.getBody2(), last, last.getContactConstraint(), noter.apply(last)));
                }
                last = null;
                return smoothed.hasNext();
            }

            @Override
            public WorldCollisionData<EntityBody> next() {
                last = smoothed.next();
                return last;
            }
        });
        // The order in which they were found is the broad phase's history, and the graph's order decides the result.
        Collections.sort(touching);
        constraintGraph.removeAllContactConstraints();
        for (ContactPair touch : touching) {
            touch.first().contacts.add(touch.constraint());
            touch.second().contacts.add(touch.constraint());
        }
    }

    @Override
    @SuppressWarnings("unchecked") // It is the list of that node, in a graph of these bodies.
    public void addBody(EntityBody rigid) {
        super.addBody(rigid);
        rigid.contacts =
                (List<ContactConstraint<EntityBody>>) Dyn4jInternals.NODE_CONTACTS.get(constraintGraph.getNode(rigid));
    }

    /** Goes by the types that the user gave, so that frozen bodies keep their contacts through a game pause. */
    private boolean meet(EntityBody a, EntityBody b) {
        return (a.meetsStatic() || b.meetsStatic())
                && !a.collider.ignores().contains(b.collider.layer())
                && !b.collider.ignores().contains(a.collider.layer())
                && Objects.requireNonNullElse(a.carrier, a.node) != Objects.requireNonNullElse(b.carrier, b.node)
                && (!a.jointed || isJointCollisionAllowed(a, b));
    }

    /** All obstacles are chosen before any body is taken back. */
    private void sweep() {
        List<EntityBody> quick = new ArrayList<>();
        for (EntityBody rigid : bodies) {
            if (isQuick(rigid)) {
                quick.add(rigid);
            }
        }
        if (quick.isEmpty()) {
            return;
        }
        prepareSweeps(quick);
        List<List<EntityBody>> obstacles = quick.stream().map(this::obstacles).toList();
        for (int i = 0; i < quick.size(); i++) {
            Sweep.stop(quick.get(i), obstacles.get(i), gravity, timeStep.getDeltaTime());
        }
    }

    private void prepareSweeps(List<EntityBody> quick) {
        ground.cover(quick.stream().map(EntityBody::createSweptAABB).toList(), false);
        ccdBroadphase.update();
        ccdBroadphase.clearUpdates();
    }

    private static boolean isQuick(EntityBody rigid) {
        return rigid.isDynamic()
                && rigid.isSolid()
                && rigid.getChangeInPosition().getMagnitude() > SWEPT_FROM * rigid.getRotationDiscRadius();
    }

    private List<EntityBody> obstacles(EntityBody rigid) {
        return inTheWayOf(rigid)
                .filter(other -> other.isSolid() && (!other.isDynamic() || rigid.isBullet()))
                .filter(other -> !isInContact(rigid, other) && !Seams.isShielded(rigid, other))
                .filter(other ->
                        !other.collider.oneWay() || Sweep.approach(rigid, other).dot(up(other)) < 0)
                .sorted(EntityBody.BY_AGE)
                .toList();
    }

    /** The colliders that the body may have met in this step, in no order. */
    private Stream<EntityBody> inTheWayOf(EntityBody rigid) {
        AABB swept = rigid.createSweptAABB();
        return ccdBroadphase.detect(swept).stream()
                .filter(other -> other != rigid && other.getFixtureCount() > 0)
                .filter(other -> other.createSweptAABB().overlaps(swept) && meet(rigid, other));
    }

    /** The side of a one-way collider that stops things. */
    static Vector2 up(EntityBody platform) {
        return platform.getTransform().getTransformedR(new Vector2(0, -1));
    }
}
