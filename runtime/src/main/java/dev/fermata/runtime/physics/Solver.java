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

/**
 * dyn4j's world, changed to process bodies oldest first wherever dyn4j's order would depend on hashes or on earlier
 * steps.
 */
final class Solver extends org.dyn4j.world.World<EntityBody> {
    private static final long[] NO_WORDS = {};

    /** The share of its own radius that a body must travel in a step to be swept. A slower one can't pass through. */
    private static final double SWEPT_FROM = 0.25;

    private final List<ContactPair> touching = new ArrayList<>();
    private Function<WorldCollisionData<EntityBody>, long[]> encoder = pair -> NO_WORDS;

    final TileColliders tileColliders;

    /** Whether a pair passes through each other because one is a one-way collider. */
    Predicate<WorldCollisionData<EntityBody>> passing = pair -> false;

    Solver(Function<Solver, TileColliders> tileColliders) {
        this.tileColliders = tileColliders.apply(this);
        configure(settings);
        setBroadphaseDetector(new CollisionItemBroadphaseDetectorAdapter<>(new Broadphase()));
        setNarrowphaseDetector(narrowphase());
        setContactConstraintSolver(new BounceCorrection(this::getGravity));
        setBroadphaseCollisionDataFilter((a, fixtureA, b, fixtureB) -> canCollide(a, b));
    }

    /**
     * dyn4j's default approximates a circle's penetration iteratively. The separating axis test is exact and faster.
     */
    private static NarrowphaseDetector narrowphase() {
        FallbackNarrowphaseDetector detector = new FallbackNarrowphaseDetector(new Gjk(), new Sat());
        detector.addCondition(new PairwiseTypedFallbackCondition(Circle.class, Polygon.class, /* strict= */ false));
        return detector;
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

    /** The pairs that touch as of the last {@link #findContacts}, by age. */
    List<ContactPair> touching() {
        return touching;
    }

    void findContacts() {
        findContacts(pair -> NO_WORDS);
    }

    /** Finds the contacts, and encodes each as soon as it is found, while it is in the processor's cache. */
    void findContacts(Function<WorldCollisionData<EntityBody>, long[]> encoder) {
        this.encoder = encoder;
        if (!tileColliders.isEmpty()) {
            List<AABB> boxes = new ArrayList<>();
            for (EntityBody body : bodies) {
                if (body.meetsStatic() && body.getFixtureCount() > 0) {
                    boxes.add(body.createAABB());
                }
            }
            tileColliders.cover(boxes, true);
        }
        detect();
    }

    /** Moves the bodies on from the contacts that were last found. */
    void solve(double seconds) {
        // Updating twice makes dyn4j see the previous step as equally long, because ContactSync scales the impulses
        // itself.
        timeStep.update(seconds);
        timeStep.update(seconds);
        for (EntityBody body : bodies) {
            body.getPreviousTransform().set(body.getTransform());
        }
        constraintGraph.solve(contactConstraintSolver, gravity, timeStep, settings);
        sweep();
    }

    /**
     * Lists the sensors that were crossed in the last step, in order. Pairs without a script are left out. Call this
     * after children have followed their parents.
     */
    List<Overlap> crossings() {
        if (bodies.stream().noneMatch(body -> body.collider.sensor())) {
            return List.of();
        }
        double seconds = timeStep.getDeltaTime();
        List<EntityBody> fast = bodies.stream()
                .filter(body -> Sweep.maySkipSensor(body, seconds))
                .toList();
        if (fast.isEmpty()) {
            return List.of();
        }
        prepareSweeps(fast);
        List<Overlap> crossings = new ArrayList<>();
        for (EntityBody body : fast) {
            sweepCandidates(body)
                    .filter(other -> body.collider.sensor() || other.collider.sensor())
                    .filter(other -> body.node.has(Components.SCRIPTS) || other.node.has(Components.SCRIPTS))
                    .forEach(other -> Sweep.crossing(body, other, seconds).ifPresent(crossings::add));
        }
        crossings.sort(Overlap.BY_TIME);
        return crossings;
    }

    /** The bodies that may be in a box, by age. */
    List<EntityBody> near(AABB box) {
        tileColliders.cover(List.of(box), false);
        List<EntityBody> near = new ArrayList<>();
        broadphaseDetector.detectIterator(box).forEachRemaining(item -> near.add(item.getBody()));
        near.sort(EntityBody.BY_AGE);
        return near;
    }

    /** Updates the broad phase after a body has been moved. */
    void moved(EntityBody body) {
        broadphaseDetector.update(body);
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

            /** dyn4j calls this when it has finished with the previous pair. */
            @Override
            public boolean hasNext() {
                if (last != null && last.isManifoldCollision()) {
                    touching.add(new ContactPair(
                            last.getBody1(), last.getBody2(), last, last.getContactConstraint(), encoder.apply(last)));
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
        // The order of discovery depends on the broad phase's past, and the graph's order affects the result, so sort
        // first.
        Collections.sort(touching);
        constraintGraph.removeAllContactConstraints();
        for (ContactPair contact : touching) {
            contact.first().contacts.add(contact.constraint());
            contact.second().contacts.add(contact.constraint());
        }
    }

    @Override
    @SuppressWarnings("unchecked") // It is the list of that node, in a graph of these bodies.
    public void addBody(EntityBody body) {
        super.addBody(body);
        body.contacts =
                (List<ContactConstraint<EntityBody>>) Dyn4jInternals.NODE_CONTACTS.get(constraintGraph.getNode(body));
    }

    /** Uses the authored body types, so that frozen bodies keep their contacts through a game pause. */
    private boolean canCollide(EntityBody a, EntityBody b) {
        return (a.meetsStatic() || b.meetsStatic())
                && !a.collider.ignores().contains(b.collider.layer())
                && !b.collider.ignores().contains(a.collider.layer())
                && Objects.requireNonNullElse(a.carrier, a.node) != Objects.requireNonNullElse(b.carrier, b.node)
                && (!a.jointed || isJointCollisionAllowed(a, b));
    }

    /** Stops fast bodies at their first impact. All obstacles are chosen before any body is moved back. */
    private void sweep() {
        List<EntityBody> fast = new ArrayList<>();
        for (EntityBody body : bodies) {
            if (isFast(body)) {
                fast.add(body);
            }
        }
        if (fast.isEmpty()) {
            return;
        }
        prepareSweeps(fast);
        List<List<EntityBody>> obstacles = fast.stream().map(this::obstacles).toList();
        for (int i = 0; i < fast.size(); i++) {
            Sweep.stop(fast.get(i), obstacles.get(i), gravity, timeStep.getDeltaTime());
        }
    }

    private void prepareSweeps(List<EntityBody> fast) {
        tileColliders.cover(fast.stream().map(EntityBody::createSweptAABB).toList(), false);
        ccdBroadphase.update();
        ccdBroadphase.clearUpdates();
    }

    private static boolean isFast(EntityBody body) {
        return body.isDynamic()
                && body.isSolid()
                && body.getChangeInPosition().getMagnitude() > SWEPT_FROM * body.getRotationDiscRadius();
    }

    private List<EntityBody> obstacles(EntityBody body) {
        return sweepCandidates(body)
                .filter(other -> other.isSolid() && (!other.isDynamic() || body.isBullet()))
                .filter(other -> !isInContact(body, other) && !Seams.isShielded(body, other))
                .filter(other ->
                        !other.collider.oneWay() || Sweep.approach(body, other).dot(up(other)) < 0)
                .sorted(EntityBody.BY_AGE)
                .toList();
    }

    /** The colliders that the body may have met in this step, in no order. */
    private Stream<EntityBody> sweepCandidates(EntityBody body) {
        AABB swept = body.createSweptAABB();
        return ccdBroadphase.detect(swept).stream()
                .filter(other -> other != body && other.getFixtureCount() > 0)
                .filter(other -> other.createSweptAABB().overlaps(swept) && canCollide(body, other));
    }

    /** Returns the direction in which a one-way collider's solid side faces. */
    static Vector2 up(EntityBody platform) {
        return platform.getTransform().getTransformedR(new Vector2(0, -1));
    }
}
