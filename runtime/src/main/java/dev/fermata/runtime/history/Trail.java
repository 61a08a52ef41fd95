package dev.fermata.runtime.history;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Computes an entity's recent positions from the history. */
public final class Trail {
    /** A trail covers two seconds. */
    private static final int FRAMES = 120;

    /** Keeps a trail's cost near a millisecond. In a very busy scene it is shorter instead. */
    private static final long MAX_BYTES = 2 << 20;

    private Trail() {}

    /** Returns world positions, newest first. The trail ends where the entity was created or its ancestors changed. */
    public static List<Vec2> of(History history, EntityNode entity) {
        List<EntityNode> chain = Stream.iterate(entity, node -> node != null && !node.isRoot(), EntityNode::parent)
                .toList();
        List<Vec2> trail = new ArrayList<>();
        for (List<EntityData> then : history.lookBack(chain, FRAMES, MAX_BYTES)) {
            Vec2 position = Vec2.ZERO;
            for (int i = 0; i < chain.size(); i++) {
                if (!then.get(i).has(Components.TREE_POSITION)
                        || !then.get(i)
                                .treePosition()
                                .parent()
                                .equals(chain.get(i).treePosition().parent())) {
                    return trail;
                }
                position = Matrix.of(then.get(i).transform()).apply(position);
            }
            trail.add(position);
        }
        return trail;
    }
}
