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
record Folder(@Nullable Placed self, List<Folder> content) {
    /** Of groups in groups. Deeper entities come after their parents instead. */
    static final int MOST_DEPTH = 30;

    static Folder of(List<Placed> inDrawOrder) {
        Folder top = new Folder(null, new ArrayList<>());
        for (Placed placed : inDrawOrder) {
            Folder at = top;
            for (Placed above : placed.folders()) {
                if (at.content.isEmpty() || at.content.get(at.content.size() - 1).self != above) {
                    at.content.add(new Folder(above, new ArrayList<>()));
                }
                at = at.content.get(at.content.size() - 1);
            }
            at.content.add(new Folder(placed, List.of()));
        }
        return top;
    }

    Placed placed() {
        return requireNonNull(self);
    }
}
