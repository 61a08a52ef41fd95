package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.history.EntityChange;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The changes of one frame, grouped by writer in running order.
 *
 * @param omissions what has been left out, in words
 */
public record FrameDiff(List<Group> groups, List<String> omissions) {
    /** Limits the list for a busy frame. Selecting entities narrows it down to those. */
    private static final int MAX_ENTITIES = 300;

    /** The changes of one system or script, or those made by hand. */
    public record Group(String writer, List<Line> lines) {}

    /**
     * One change.
     *
     * @param entity the id of the changed entity, or the root's for global state such as input
     */
    public record Line(String entity, String what, String change) {}

    /**
     * Describes one frame's changes.
     *
     * @param systems the systems' names, in running order
     * @param only the ids of the entities to list; all if empty. Input is always listed.
     */
    public static FrameDiff of(
            List<EntityChange> changes,
            List<HeapChanges> objects,
            Scope scope,
            List<String> systems,
            Set<String> only) {
        List<EntityChange> wanted = changes.stream()
                .filter(change -> only.isEmpty()
                        || change.after().id().equals(World.ROOT)
                        || only.contains(change.after().id()))
                .toList();
        ChangeDescriber describer = new ChangeDescriber(scope, changes, only);
        Map<String, List<Line>> byWriter = new LinkedHashMap<>();
        long listed = 0;
        long unlisted = 0;
        for (EntityChange change : wanted) {
            if (listed >= MAX_ENTITIES
                    && !change.after().id().equals(World.ROOT)
                    && !change.writer().equals(Writer.HAND)) {
                unlisted++;
                continue;
            }
            List<Line> lines = describer.of(change);
            if (!lines.isEmpty()) {
                listed++;
                byWriter.computeIfAbsent(change.writer().name(), name -> new ArrayList<>())
                        .addAll(lines);
            }
        }
        ObjectChangeDescriber inObjects =
                new ObjectChangeDescriber(scope.editable().world(), only);
        inObjects.describe(
                objects,
                (writer, line) -> byWriter.computeIfAbsent(writer, name -> new ArrayList<>())
                        .add(line));
        List<String> order = Stream.of(List.of("input"), systems, List.of("clock", "random", Writer.HAND.name()))
                .flatMap(List::stream)
                .toList();
        return new FrameDiff(
                byWriter.keySet().stream()
                        .sorted(Comparator.comparingInt(name -> order.indexOf(order.contains(name) ? name : "scripts")))
                        .map(name -> new Group(
                                order.contains(name) ? name : "scripts: " + name, requireNonNull(byWriter.get(name))))
                        .toList(),
                Stream.of(
                                describer.negligible() == 0
                                        ? ""
                                        : "and " + describer.negligible() + " of physics, too small to see",
                                unlisted == 0 ? "" : "and changes to " + unlisted + " more entities",
                                inObjects.isCutShort() ? "and more changes to scripts' objects" : "")
                        .filter(text -> !text.isEmpty())
                        .toList());
    }
}
