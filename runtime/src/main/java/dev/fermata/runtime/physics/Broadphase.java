package dev.fermata.runtime.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.collision.BasicCollisionItem;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.broadphase.CollisionBodyAABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.dyn4j.world.WorldCollisionData;

/** Keeps the pairs of bodies whose bounding boxes overlap. A body that stays inside its box costs nothing. */
final class Broadphase {
    /** The boxes are larger than their shapes by this many metres. It is dyn4j's default. */
    static final double MARGIN = 0.2;

    private record Key(EntityBody older, EntityBody younger) {}

    private final DynamicAABBTree<EntityBody> tree = new DynamicAABBTree<>(
            (a, b) -> true, new CollisionBodyAABBProducer<>(), new StaticValueAABBExpansionMethod<>(MARGIN));
    private final Map<Key, WorldCollisionData<EntityBody>> pairs = new LinkedHashMap<>();

    private final List<EntityBody> reboxed = new ArrayList<>();

    private final AABB oldBox = new AABB(0, 0, 0, 0);

    Broadphase() {
        // dyn4j's record of updates is a hash table that grows with the world, and is cleared whole in every step.
        tree.setUpdateTrackingEnabled(false);
    }

    /** Adds a body, or takes up its new place and shape. */
    void update(EntityBody body) {
        if (body.boxedFixture != body.fixture()) {
            remove(body);
        }
        if (body.fixture() == null) {
            return;
        }
        boolean isNew = body.boxedFixture == null;
        oldBox.set(body.box);
        tree.update(body);
        body.boxedFixture = body.fixture();
        body.box = tree.getAABB(body);
        if ((isNew || !oldBox.equals(body.box)) && !body.reboxed) {
            body.reboxed = true;
            reboxed.add(body);
        }
    }

    void remove(EntityBody body) {
        tree.remove(body);
        body.boxedFixture = null;
    }

    /** The bodies that have a new box since the pairs were last listed. Adding a body may lengthen the list. */
    List<EntityBody> reboxed() {
        return reboxed;
    }

    /** The bodies that may be in a box, in no order. */
    List<EntityBody> near(AABB box) {
        return tree.detect(box);
    }

    /** The pairs that may touch, in no order. The older body of each is its first. */
    Collection<WorldCollisionData<EntityBody>> pairs() {
        pairs.values().removeIf(Broadphase::isOutdated);
        for (EntityBody body : reboxed) {
            body.reboxed = false;
            if (body.boxedFixture != null) {
                tree.detectIterator(body.box).forEachRemaining(other -> pair(body, other));
            }
        }
        reboxed.clear();
        return pairs.values();
    }

    /** Two things that never move by themselves, such as a tile's edges, aren't even paired. */
    private void pair(EntityBody a, EntityBody b) {
        if (a != b && (a.meetsStatic() || b.meetsStatic())) {
            pairs.computeIfAbsent(
                    EntityBody.BY_AGE.compare(a, b) < 0 ? new Key(a, b) : new Key(b, a),
                    key -> new WorldCollisionData<>(new BasicCollisionPair<>(
                            new BasicCollisionItem<>(key.older(), key.older().getFixture(0)),
                            new BasicCollisionItem<>(
                                    key.younger(), key.younger().getFixture(0)))));
        }
    }

    private static boolean isOutdated(WorldCollisionData<EntityBody> pair) {
        return pair.getBody1().boxedFixture != pair.getFixture1()
                || pair.getBody2().boxedFixture != pair.getFixture2()
                || !pair.getBody1().box.overlaps(pair.getBody2().box);
    }
}
