package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An ordered set of nodes that is sorted and pruned only when read, so that removing 100,000 nodes costs one pass. */
final class SortedNodeSet {
    private final Comparator<EntityNode> order;
    private final Predicate<EntityNode> belongs;
    private final List<EntityNode> members = new ArrayList<>();
    private boolean dirty;
    private @Nullable List<EntityNode> cachedList;

    SortedNodeSet(Comparator<EntityNode> order, Predicate<EntityNode> belongs) {
        this.order = order;
        this.belongs = belongs;
    }

    void add(EntityNode node) {
        dirty = dirty || (!members.isEmpty() && order.compare(members.get(members.size() - 1), node) >= 0);
        members.add(node);
        cachedList = null;
    }

    /** Call this when a member may have left the set or changed its place in the order. */
    void invalidate() {
        dirty = true;
        cachedList = null;
    }

    /** Returns an immutable list, which is the same object until the set changes. */
    List<EntityNode> list() {
        if (cachedList == null) {
            compact();
            cachedList = List.copyOf(members);
        }
        return cachedList;
    }

    @Nullable
    EntityNode last() {
        compact();
        return members.isEmpty() ? null : members.get(members.size() - 1);
    }

    private void compact() {
        if (!dirty) {
            return;
        }
        members.removeIf(belongs.negate());
        members.sort(order);
        // A node that was removed and added again is in the list twice.
        int kept = 0;
        for (int i = 0; i < members.size(); i++) {
            if (kept == 0 || members.get(kept - 1) != members.get(i)) {
                members.set(kept++, members.get(i));
            }
        }
        members.subList(kept, members.size()).clear();
        dirty = false;
    }
}
