package dev.fermata.runtime.world;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** An ordered set of nodes that can be read as a list. Remove a node before its place in the order changes. */
final class SortedNodeSet {
    private final NavigableSet<EntityNode> members;
    private @Nullable List<EntityNode> cachedList;

    SortedNodeSet(Comparator<EntityNode> order) {
        members = new TreeSet<>(order);
    }

    void add(EntityNode node) {
        cachedList = null;
        members.add(node);
    }

    /** Returns whether the node was a member. */
    boolean remove(EntityNode node) {
        boolean removed = members.remove(node);
        cachedList = removed ? null : cachedList;
        return removed;
    }

    boolean isEmpty() {
        return members.isEmpty();
    }

    /** Returns an immutable list, which is the same object until the set changes. */
    List<EntityNode> list() {
        if (cachedList == null) {
            cachedList = List.copyOf(members);
        }
        return cachedList;
    }

    @Nullable
    EntityNode first() {
        return members.isEmpty() ? null : members.first();
    }

    @Nullable
    EntityNode last() {
        return members.isEmpty() ? null : members.last();
    }
}
