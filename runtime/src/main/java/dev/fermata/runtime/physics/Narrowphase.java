package dev.fermata.runtime.physics;

import org.dyn4j.collision.manifold.ClippingManifoldSolver;
import org.dyn4j.collision.manifold.ManifoldSolver;
import org.dyn4j.collision.narrowphase.FallbackNarrowphaseDetector;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.LinkPostProcessor;
import org.dyn4j.collision.narrowphase.PairwiseTypedFallbackCondition;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.contact.Contact;
import org.dyn4j.dynamics.contact.ContactUpdateHandler;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.world.ValueMixer;
import org.dyn4j.world.WorldCollisionData;

/** Finds the points at which a pair of bodies touches. */
final class Narrowphase implements ContactUpdateHandler {
    private final FallbackNarrowphaseDetector detector = new FallbackNarrowphaseDetector(new Gjk(), new Sat());
    private final LinkPostProcessor links = new LinkPostProcessor();
    private final ManifoldSolver manifolds = new ClippingManifoldSolver();

    Narrowphase() {
        // dyn4j's default approximates a circle's penetration iteratively. The separating axis test is exact and
        // faster.
        detector.addCondition(new PairwiseTypedFallbackCondition(Circle.class, Polygon.class, /* strict= */ false));
    }

    /** Tests the pair anew. It counts as a broad phase collision from now until it is reset. */
    void test(WorldCollisionData<EntityBody> pair) {
        pair.reset();
        pair.setBroadphaseCollision(true);
        Convex first = pair.getFixture1().getShape();
        Convex second = pair.getFixture2().getShape();
        Transform firstPose = pair.getBody1().getTransform();
        Transform secondPose = pair.getBody2().getTransform();
        Penetration penetration = pair.getPenetration();
        if (!detector.detect(first, firstPose, second, secondPose, penetration) || penetration.getDepth() == 0) {
            return;
        }
        links.process(first, firstPose, second, secondPose, penetration);
        pair.setManifoldCollision(penetration.getDepth() != 0
                && manifolds.getManifold(penetration, first, firstPose, second, secondPose, pair.getManifold())
                && !pair.getManifold().getPoints().isEmpty());
    }

    /** Gives the pair's constraint the points that were found. Those that it had before keep their impulses. */
    void updateConstraint(WorldCollisionData<EntityBody> pair, Settings settings) {
        if (pair.isManifoldCollision()
                || !pair.getContactConstraint().getContacts().isEmpty()) {
            pair.getContactConstraint().update(pair.getManifold(), settings, this);
        }
    }

    @Override
    public double getFriction(BodyFixture a, BodyFixture b) {
        return ValueMixer.DEFAULT_MIXER.mixFriction(a.getFriction(), b.getFriction());
    }

    @Override
    public double getRestitution(BodyFixture a, BodyFixture b) {
        return ValueMixer.DEFAULT_MIXER.mixRestitution(a.getRestitution(), b.getRestitution());
    }

    /** {@link BounceCorrection} decides which bounces are too slow. */
    @Override
    public double getRestitutionVelocity(BodyFixture a, BodyFixture b) {
        return 0;
    }

    /** Does nothing, because {@link ContactEvents} finds the events. */
    @Override
    public void begin(Contact contact) {}

    @Override
    public void persist(Contact before, Contact after) {}

    @Override
    public void end(Contact contact) {}
}
