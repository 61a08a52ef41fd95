package dev.fermata.editor.panel.hierarchy;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Flattens the tree of entities into rows, by which branches are expanded. A flat list stays quick at any size. */
final class Outline {
    /** One entity. In a filtered list, one that doesn't match is there only because something below it does. */
    record Row(EntityNode entity, int depth, boolean expanded, boolean matches) {
        boolean hasChildren() {
            return !entity.children().isEmpty();
        }
    }

    /** The index of an open row, with those of its children that are still to be listed. */
    private record Branch(int row, Iterator<EntityNode> children) {}

    /** A scene up to this size starts with its top level expanded. */
    private static final int SMALL_SCENE = 200;

    /** A larger group stays collapsed, or it would push the rest out of sight. */
    private static final int SMALL_GROUP = 12;

    private final Set<String> expanded = new HashSet<>();

    Outline(World world) {
        if (world.size() <= SMALL_SCENE) {
            world.root().children().stream()
                    .filter(top ->
                            top.children().size() <= SMALL_GROUP && !top.info().locked() && !top.has(Components.PREFAB))
                    .forEach(top -> expanded.add(top.id()));
        }
    }

    void setExpanded(EntityNode entity, boolean expand) {
        if (expand) {
            expanded.add(entity.id());
        } else {
            expanded.remove(entity.id());
        }
    }

    /** Returns whether any of them was collapsed. */
    boolean expandAncestors(EntityNode entity) {
        boolean any = false;
        for (EntityNode above = entity.parent(); above != null && !above.isRoot(); above = above.parent()) {
            any |= expanded.add(above.id());
        }
        return any;
    }

    /** The filter looks at names, tags and script classes, in any case. */
    List<Row> rows(World world, String filter) {
        String query = filter.strip().toLowerCase(Locale.ROOT);
        List<Row> rows = new ArrayList<>();
        Deque<Branch> above = new ArrayDeque<>();
        Branch branch = new Branch(-1, world.root().children().iterator());
        while (branch.children().hasNext() || !above.isEmpty()) {
            if (!branch.children().hasNext()) {
                // A filter opens every branch, and takes that back where nothing in it matched.
                if (!query.isEmpty() && branch.row() == rows.size() - 1) {
                    Row bare = rows.remove(branch.row());
                    if (bare.matches()) {
                        rows.add(new Row(bare.entity(), bare.depth(), false, true));
                    }
                }
                branch = above.pop();
                continue;
            }
            EntityNode node = branch.children().next();
            boolean matches = query.isEmpty() || matches(node, query);
            boolean open = query.isEmpty()
                    ? expanded.contains(node.id())
                    : !node.children().isEmpty();
            if (matches || open) {
                rows.add(new Row(node, above.size(), open, matches));
            }
            if (open) {
                above.push(branch);
                branch = new Branch(rows.size() - 1, node.children().iterator());
            }
        }
        return rows;
    }

    private static boolean matches(EntityNode entity, String query) {
        boolean found = contains(entity.label(), query);
        for (String tag : entity.info().tags()) {
            found = found || contains(tag, query);
        }
        for (ScriptEntry script : entity.scripts().entries()) {
            found = found || contains(script.className(), query);
        }
        return found;
    }

    private static boolean contains(String text, String query) {
        return text.toLowerCase(Locale.ROOT).contains(query);
    }
}
