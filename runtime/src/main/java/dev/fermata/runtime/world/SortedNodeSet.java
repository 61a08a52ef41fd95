package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An ordered set of nodes that tidies itself only when read, so that removing 100,000 of them costs one pass. */
final class SortedNodeSet {
    private final Comparator<EntityNode> order;
    private final Predicate<EntityNode> belongs;
    private final List<EntityNode> members = new ArrayList<>();
    private boolean untidy;
    private @Nullable List<EntityNode> published;

    SortedNodeSet(Comparator<EntityNode> order, Predicate<EntityNode> belongs) {
        this.order = order;
        this.belongs = belongs;
    }

    void add(EntityNode node) {
        untidy = untidy || (!members.isEmpty() && order.compare(members.get(members.size() - 1), node) >= 0);
        members.add(node);
        published = null;
    }

    /** Says that a member may have left or moved. */
    void recheck() {
        untidy = true;
        published = null;
    }

    /** An immutable list, and the very same one until the roster changes. */
    List<EntityNode> list() {
        if (published == null) {
            tidy();
            published = List.copyOf(members);
        }
        return published;
    }

    @Nullable
    EntityNode last() {
        tidy();
        return members.isEmpty() ? null : members.get(members.size() - 1);
    }

    private void tidy() {
        if (!untidy) {
            return;
        }
        members.removeIf(belongs.negate());
        members.sort(order);
        // One that left and came back is here twice.
        int kept = 0;
        for (int i = 0; i < members.size(); i++) {
            if (kept == 0 || members.get(kept - 1) != members.get(i)) {
                members.set(kept++, members.get(i));
            }
        }
        members.subList(kept, members.size()).clear();
        untidy = false;
    }
}
