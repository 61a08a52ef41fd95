package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * An ordered set of nodes that can be read as a list. Remove a node before its place in the order changes.
 *
 * <p>Loading adds nodes in order, and destroying a subtree takes them from the end. So the set is a plain list until a
 * change falls elsewhere, and a tree from then on.
 */
final class SortedNodeSet {
    private final Comparator<EntityNode> order;
    private final ArrayList<EntityNode> inOrder = new ArrayList<>(1);
    private @Nullable NavigableSet<EntityNode> tree;
    private @Nullable List<EntityNode> cachedList;

    SortedNodeSet(Comparator<EntityNode> order) {
        this.order = order;
    }

    void add(EntityNode node) {
        cachedList = null;
        EntityNode last = tree == null ? last() : null;
        if (tree == null && (last == null || order.compare(last, node) < 0)) {
            inOrder.add(node);
        } else {
            tree().add(node);
        }
    }

    /** Returns whether the node was a member. */
    boolean remove(EntityNode node) {
        if (tree == null && last() == node) {
            inOrder.remove(inOrder.size() - 1);
        } else if (!tree().remove(node)) {
            return false;
        } else if (isEmpty()) {
            tree = null;
        }
        cachedList = null;
        return true;
    }

    boolean isEmpty() {
        return members().isEmpty();
    }

    /** Returns an immutable list, which is the same object until the set changes. */
    List<EntityNode> list() {
        if (cachedList == null) {
            cachedList = List.copyOf(members());
        }
        return cachedList;
    }

    @Nullable
    EntityNode first() {
        return isEmpty() ? null : tree == null ? inOrder.get(0) : tree.first();
    }

    @Nullable
    EntityNode last() {
        return isEmpty() ? null : tree == null ? inOrder.get(inOrder.size() - 1) : tree.last();
    }

    private Collection<EntityNode> members() {
        return tree == null ? inOrder : tree;
    }

    private NavigableSet<EntityNode> tree() {
        if (tree == null) {
            tree = new TreeSet<>(order);
            tree.addAll(inOrder);
            inOrder.clear();
            inOrder.trimToSize();
        }
        return tree;
    }
}
