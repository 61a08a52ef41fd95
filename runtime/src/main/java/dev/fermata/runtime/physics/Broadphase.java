package dev.fermata.runtime.physics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;

/** Keeps the pairs of pieces whose bounding boxes overlap. A piece that stays inside its box costs nothing. */
final class Broadphase {
    /** The boxes are larger than their shapes by this many metres. It is dyn4j's default. */
    static final double MARGIN = 0.2;

    private record Key(Piece older, Piece younger) {}

    private static final class Bounds implements AABBProducer<Piece> {
        @Override
        public AABB compute(Piece piece) {
            return piece.bounds.copy();
        }

        @Override
        public void compute(Piece piece, AABB result) {
            result.set(piece.bounds);
        }
    }

    private final DynamicAABBTree<Piece> tree =
            new DynamicAABBTree<>((a, b) -> true, new Bounds(), new StaticValueAABBExpansionMethod<>(MARGIN));
    private final Map<Key, ContactPair> pairs = new LinkedHashMap<>();
    private final List<Piece> reboxed = new ArrayList<>();

    Broadphase() {
        // dyn4j's record of updates is a hash table that grows with the world, and is cleared whole in every step.
        tree.setUpdateTrackingEnabled(false);
    }

    /** Adds a body, or takes up its new place and shape. */
    void update(EntityBody body) {
        if (body.boxedPieces != body.pieces) {
            remove(body);
            body.boxedPieces = body.pieces;
        }
        for (Piece piece : body.pieces) {
            piece.cachedHull = null;
            piece.shape.computeAABB(piece.pose(), piece.bounds);
            if (piece.boxed && piece.box.contains(piece.bounds)) {
                continue;
            }
            tree.update(piece);
            piece.box = tree.getAABB(piece);
            if (!piece.reboxed) {
                piece.reboxed = true;
                reboxed.add(piece);
            }
            piece.boxed = true;
        }
    }

    void remove(EntityBody body) {
        for (Piece piece : body.boxedPieces) {
            tree.remove(piece);
            piece.boxed = false;
        }
        body.boxedPieces = List.of();
    }

    /** The pieces that have a new box since the pairs were last listed. Adding a body may lengthen the list. */
    List<Piece> reboxed() {
        return reboxed;
    }

    /** The pieces that may be in a box, in no order. */
    List<Piece> near(AABB box) {
        return tree.detect(box);
    }

    /** The pairs that may touch, in no order. */
    Collection<ContactPair> pairs() {
        pairs.values().removeIf(Broadphase::isOutdated);
        for (Piece piece : reboxed) {
            piece.reboxed = false;
            if (piece.boxed) {
                tree.detectIterator(piece.box).forEachRemaining(other -> pair(piece, other));
            }
        }
        reboxed.clear();
        return pairs.values();
    }

    /** Two things that never move by themselves, such as a tile's edges, aren't even paired. */
    private void pair(Piece a, Piece b) {
        if (a.body != b.body && (a.meetsStatic() || b.meetsStatic())) {
            pairs.computeIfAbsent(
                    Piece.BY_AGE.compare(a, b) < 0 ? new Key(a, b) : new Key(b, a),
                    key -> new ContactPair(key.older(), key.younger()));
        }
    }

    private static boolean isOutdated(ContactPair pair) {
        return !pair.first.boxed || !pair.second.boxed || !pair.first.box.overlaps(pair.second.box);
    }
}
