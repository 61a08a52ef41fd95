package dev.fermata.runtime.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;

/** dyn4j's tree of boxes, spared the work that the mirror makes needless. */
final class Broadphase extends BroadphaseDetectorDecoratorAdapter<CollisionItem<EntityBody, BodyFixture>> {
    /** Metres by which the boxes are larger than their shapes. It is dyn4j's own figure. */
    private static final double SLACK = 0.2;

    Broadphase() {
        // Two things that never move by themselves, such as a tile's edges, aren't even paired.
        super(new DynamicAABBTree<>(
                (a, b) -> a.getBody() != b.getBody()
                        && (a.getBody().meetsStatic() || b.getBody().meetsStatic()),
                new CollisionItemAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(SLACK)));
        // Or else it searches the whole tree for pairs in every step. Only the one that dyn4j makes has this on.
        setUpdateTrackingEnabled(true);
    }

    /** It is told of each body that has moved, so it needn't look at all of them in every step. */
    @Override
    public void update() {}

    /** This is asked of both sides of every pair in every step, and the body knows it without a look-up. */
    @Override
    public boolean contains(CollisionItem<EntityBody, BodyFixture> item) {
        EntityBody body = item.getBody();
        return body.getOwner() != null && body.getFixtureCount() > 0 && body.getFixture(0) == item.getFixture();
    }
}
