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

/** The rows that the hierarchy shows. It is a flat list, which stays quick at any size, and needs no window. */
final class Outline {
    /** One entity. In a filtered list, one that doesn't match is there only because something below it does. */
    record Row(EntityNode entity, int depth, boolean open, boolean matches) {}

    /** A scene up to this size starts with its top level open. */
    private static final int SMALL_SCENE = 200;

    /** A larger group stays closed, or it would push the rest out of sight. */
    private static final int SMALL_GROUP = 12;

    private final Set<String> open = new HashSet<>();
    private long revision;

    Outline(World world) {
        if (world.size() <= SMALL_SCENE) {
            world.root().children().stream()
                    .filter(top ->
                            top.children().size() <= SMALL_GROUP && !top.info().locked() && !top.has(Components.PREFAB))
                    .forEach(top -> open.add(top.id()));
        }
    }

    /** Goes up whenever a branch is opened or closed. */
    long revision() {
        return revision;
    }

    void setOpen(EntityNode entity, boolean opened) {
        if (opened ? open.add(entity.id()) : open.remove(entity.id())) {
            revision++;
        }
    }

    /** Opens the branches above the entity. */
    void reveal(EntityNode entity) {
        for (EntityNode above = entity.parent(); above != null; above = above.parent()) {
            setOpen(above, true);
        }
    }

    /** The filter looks at names, tags and script classes, in any case. */
    List<Row> rows(World world, String filter) {
        String wanted = filter.strip().toLowerCase(Locale.ROOT);
        Set<EntityNode> matches = new HashSet<>();
        Set<EntityNode> leading = new HashSet<>();
        if (!wanted.isEmpty()) {
            world.entities().stream().filter(entity -> matches(entity, wanted)).forEach(matches::add);
            for (EntityNode match : matches) {
                EntityNode above = match.parent();
                while (above != null && leading.add(above)) {
                    above = above.parent();
                }
            }
        }
        Predicate<EntityNode> isOpen =
                node -> node.isRoot() || (wanted.isEmpty() ? open.contains(node.id()) : leading.contains(node));
        Predicate<EntityNode> shows = node -> node.isRoot()
                || (wanted.isEmpty()
                        ? isOpen.test(requireNonNull(node.parent()))
                        : matches.contains(node) || leading.contains(node));
        List<Row> rows = new ArrayList<>();
        Deque<EntityNode> above = new ArrayDeque<>();
        for (EntityNode node : world.root().subtree(shows)) {
            while (!above.isEmpty() && above.peek() != node.parent()) {
                above.pop();
            }
            if (!node.isRoot()) {
                rows.add(
                        new Row(node, above.size() - 1, isOpen.test(node), wanted.isEmpty() || matches.contains(node)));
            }
            above.push(node);
        }
        return rows;
    }

    private static boolean matches(EntityNode entity, String wanted) {
        boolean found = has(entity.label(), wanted);
        for (String tag : entity.info().tags()) {
            found = found || has(tag, wanted);
        }
        for (ScriptEntry script : entity.scripts().entries()) {
            found = found || has(script.className(), wanted);
        }
        return found;
    }

    private static boolean has(String text, String wanted) {
        return text.toLowerCase(Locale.ROOT).contains(wanted);
    }
}
