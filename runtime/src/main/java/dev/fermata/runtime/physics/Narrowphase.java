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
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Transform;
import org.dyn4j.world.ValueMixer;

/** Finds the points at which a pair of bodies touches. */
final class Narrowphase implements ContactUpdateHandler {
    /** Boxes that are this many metres apart, which is far beyond the detectors' rounding, need no test. */
    private static final double CLEAR = 1e-3;

    private final FallbackNarrowphaseDetector detector = new FallbackNarrowphaseDetector(new Gjk(), new Sat());
    private final LinkPostProcessor links = new LinkPostProcessor();
    private final ManifoldSolver manifolds = new ClippingManifoldSolver();

    Narrowphase() {
        // dyn4j's default only approximates a circle's penetration. The separating axis test is exact and faster.
        detector.addCondition(new PairwiseTypedFallbackCondition(Circle.class, Polygon.class, /* strict= */ false));
    }

    /** Tests the pair anew. */
    void test(ContactPair pair) {
        pair.reset();
        pair.tested = true;
        if (areApart(pair.first.bounds, pair.second.bounds)) {
            return;
        }
        Convex first = pair.first.shape;
        Convex second = pair.second.shape;
        Transform firstPose = pair.first.pose();
        Transform secondPose = pair.second.pose();
        Penetration penetration = pair.penetration;
        if (!detector.detect(first, firstPose, second, secondPose, penetration) || penetration.getDepth() == 0) {
            return;
        }
        // dyn4j takes a link's own space for the world's.
        Transform linkPose = first instanceof Link ? firstPose : secondPose;
        boolean turned = (first instanceof Link || second instanceof Link)
                && (linkPose.getSint() != 0 || linkPose.getCost() != 1);
        if (turned) {
            linkPose.inverseTransformR(penetration.getNormal());
        }
        links.process(first, firstPose, second, secondPose, penetration);
        if (turned) {
            linkPose.transformR(penetration.getNormal());
        }
        pair.touching = penetration.getDepth() != 0
                && manifolds.getManifold(penetration, first, firstPose, second, secondPose, pair.manifold)
                && !pair.manifold.getPoints().isEmpty();
    }

    private static boolean areApart(AABB a, AABB b) {
        return Math.max(a.getMinX() - b.getMaxX(), b.getMinX() - a.getMaxX()) > CLEAR
                || Math.max(a.getMinY() - b.getMaxY(), b.getMinY() - a.getMaxY()) > CLEAR;
    }

    /** Gives the pair's constraint the points that were found. Those that it had before keep their impulses. */
    void updateConstraint(ContactPair pair, Settings settings) {
        if (pair.touching || !pair.constraint.getContacts().isEmpty()) {
            pair.constraint.update(pair.manifold, settings, this);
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
