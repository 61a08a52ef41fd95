package dev.fermata.runtime.interchange.export;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of entities that are drawn one after the other under the same ancestor. Where {@code order} puts something else
 * between two of its children, an ancestor has several runs.
 *
 * @param self the ancestor, or the one entity of a leaf; none for the whole scene
 */
record LayerGroup(@Nullable FlattenedEntity self, List<LayerGroup> content) {
    /** Of groups in groups. Deeper entities come after their parents instead. */
    static final int MOST_DEPTH = 30;

    static LayerGroup of(List<FlattenedEntity> inDrawOrder) {
        LayerGroup top = new LayerGroup(null, new ArrayList<>());
        for (FlattenedEntity placed : inDrawOrder) {
            LayerGroup at = top;
            for (FlattenedEntity above : placed.folders()) {
                if (at.content.isEmpty() || at.content.get(at.content.size() - 1).self != above) {
                    at.content.add(new LayerGroup(above, new ArrayList<>()));
                }
                at = at.content.get(at.content.size() - 1);
            }
            at.content.add(new LayerGroup(placed, List.of()));
        }
        return top;
    }

    FlattenedEntity placed() {
        return requireNonNull(self);
    }
}
