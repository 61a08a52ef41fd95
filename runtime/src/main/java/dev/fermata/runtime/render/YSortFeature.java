package dev.fermata.runtime.render;

import dev.fermata.api.drawing.YSort;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;

/** Sorting by y. It needs no system, since the order is derived when a draw list is built. */
public final class YSortFeature implements EngineFeature {
    public static final ComponentType<YSort> Y_SORT = ComponentType.addable("ySort", YSort.class, YSort.at(0));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(Y_SORT);
    }

    /** Returns the world's y by which the entity's figures are sorted, or negative infinity if they aren't. */
    public static double depthOf(EntityNode entity, TransformSystem transforms) {
        EntityNode child = entity;
        for (EntityNode node = entity; node != null; child = node, node = node.parent()) {
            YSort sort = node.get(Y_SORT);
            if (sort != null) {
                // Turning an entity doesn't move its feet.
                Matrix to = transforms.shown(sort.children() ? child : node);
                return to.y() + sort.offset() * Math.sqrt(to.yx() * to.yx() + to.yy() * to.yy());
            }
        }
        return Double.NEGATIVE_INFINITY;
    }
}
