package dev.fermata.runtime.history;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where an entity has lately been. */
public final class Trail {
    /** Two seconds. */
    private static final int FRAMES = 120;

    /** Keeps a trail's cost near a millisecond. In a very busy scene it is shorter instead. */
    private static final long MOST_BYTES = 2 << 20;

    private Trail() {}

    /** World positions, newest first, back to the entity's birth or to a change of its ancestors at most. */
    public static List<Vec2> of(History history, EntityNode entity) {
        List<EntityNode> chain = Stream.iterate(entity, node -> node != null && !node.isRoot(), EntityNode::parent)
                .toList();
        List<Vec2> trail = new ArrayList<>();
        for (List<EntityData> then : history.lookBack(chain, FRAMES, MOST_BYTES)) {
            Vec2 position = Vec2.ZERO;
            for (int i = 0; i < chain.size(); i++) {
                if (!then.get(i).has(Components.PLACE)
                        || !then.get(i)
                                .place()
                                .parent()
                                .equals(chain.get(i).place().parent())) {
                    return trail;
                }
                position = Matrix.of(then.get(i).transform()).apply(position);
            }
            trail.add(position);
        }
        return trail;
    }
}
