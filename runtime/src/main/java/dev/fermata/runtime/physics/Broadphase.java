package dev.fermata.runtime.physics;

import org.dyn4j.collision.CollisionItem;
import org.dyn4j.collision.broadphase.BroadphaseDetectorDecoratorAdapter;
import org.dyn4j.collision.broadphase.CollisionItemAABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.dynamics.BodyFixture;

/** dyn4j's bounding box tree, without the work that {@link BodySync} makes unnecessary. */
final class Broadphase extends BroadphaseDetectorDecoratorAdapter<CollisionItem<EntityBody, BodyFixture>> {
    /** The boxes are larger than their shapes by this many metres. It is dyn4j's default. */
    private static final double MARGIN = 0.2;

    Broadphase() {
        // Two things that never move by themselves, such as a tile's edges, aren't even paired.
        super(new DynamicAABBTree<>(
                (a, b) -> a.getBody() != b.getBody()
                        && (a.getBody().meetsStatic() || b.getBody().meetsStatic()),
                new CollisionItemAABBProducer<>(),
                new StaticValueAABBExpansionMethod<>(MARGIN)));
        // Without update tracking, dyn4j searches the whole tree in every step. It enables that only on its own default
        // tree.
        setUpdateTrackingEnabled(true);
    }

    /** Does nothing, because each body that moves is updated individually. */
    @Override
    public void update() {}

    /** dyn4j calls this for both sides of every pair in every step, so it avoids the tree's look-up. */
    @Override
    public boolean contains(CollisionItem<EntityBody, BodyFixture> item) {
        EntityBody body = item.getBody();
        return body.getOwner() != null && body.getFixtureCount() > 0 && body.getFixture(0) == item.getFixture();
    }
}
