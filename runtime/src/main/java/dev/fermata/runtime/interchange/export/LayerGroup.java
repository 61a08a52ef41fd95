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
    /** The deepest nesting of groups. Deeper entities are written after their parents instead. */
    static final int MAX_DEPTH = 30;

    static LayerGroup of(List<FlattenedEntity> inDrawOrder) {
        LayerGroup top = new LayerGroup(null, new ArrayList<>());
        for (FlattenedEntity flattened : inDrawOrder) {
            LayerGroup at = top;
            for (FlattenedEntity above : flattened.folders()) {
                if (at.content.isEmpty() || at.content.get(at.content.size() - 1).self != above) {
                    at.content.add(new LayerGroup(above, new ArrayList<>()));
                }
                at = at.content.get(at.content.size() - 1);
            }
            at.content.add(new LayerGroup(flattened, List.of()));
        }
        return top;
    }

    FlattenedEntity flattened() {
        return requireNonNull(self);
    }
}
