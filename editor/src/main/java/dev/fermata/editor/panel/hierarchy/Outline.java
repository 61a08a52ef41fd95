package dev.fermata.editor.panel.hierarchy;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Flattens the tree of entities into rows, by which branches are expanded. A flat list stays quick at any size. */
final class Outline {
    /** One entity. In a filtered list, one that doesn't match is there only because something below it does. */
    record Row(EntityNode entity, int depth, boolean expanded, boolean matches) {
        boolean hasChildren() {
            return !entity.children().isEmpty();
        }
    }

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
        Set<EntityNode> matches = new HashSet<>();
        Set<EntityNode> ancestorsOfMatches = new HashSet<>();
        if (!query.isEmpty()) {
            world.entities().stream().filter(entity -> matches(entity, query)).forEach(matches::add);
            for (EntityNode match : matches) {
                EntityNode above = match.parent();
                while (above != null && ancestorsOfMatches.add(above)) {
                    above = above.parent();
                }
            }
        }
        Predicate<EntityNode> isExpanded = node ->
                node.isRoot() || (query.isEmpty() ? expanded.contains(node.id()) : ancestorsOfMatches.contains(node));
        Predicate<EntityNode> isListed = node -> node.isRoot()
                || (query.isEmpty()
                        ? isExpanded.test(requireNonNull(node.parent()))
                        : matches.contains(node) || ancestorsOfMatches.contains(node));
        List<Row> rows = new ArrayList<>();
        Deque<EntityNode> above = new ArrayDeque<>();
        for (EntityNode node : world.root().subtree(isListed)) {
            while (!above.isEmpty() && above.peek() != node.parent()) {
                above.pop();
            }
            if (!node.isRoot()) {
                rows.add(new Row(
                        node, above.size() - 1, isExpanded.test(node), query.isEmpty() || matches.contains(node)));
            }
            above.push(node);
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
