package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.history.EntityChange;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a frame changed, by who changed it, in running order.
 *
 * @param omissions what has been left out, in words
 */
public record FrameDiff(List<Group> groups, List<String> omissions) {
    /** More than anyone reads. The selection narrows a busy frame down. */
    private static final int MOST_ENTITIES = 300;

    /** The changes of one system or script, or those made by hand. */
    public record Group(String writer, List<Line> lines) {}

    /**
     * One change.
     *
     * @param entity the id of the one concerned; the root's for input and the like
     */
    public record Line(String entity, String what, String change) {}

    /**
     * Of one frame's strokes.
     *
     * @param systems their names, in running order
     * @param only the ids of the entities to list; all if empty. Input is always listed.
     */
    public static FrameDiff of(List<EntityChange> strokes, Scope scope, List<String> systems, Set<String> only) {
        List<EntityChange> wanted = strokes.stream()
                .filter(stroke -> only.isEmpty()
                        || stroke.after().id().equals(World.ROOT)
                        || only.contains(stroke.after().id()))
                .toList();
        ChangeDescriber describer = new ChangeDescriber(scope, strokes, only);
        Map<String, List<Line>> byWriter = new LinkedHashMap<>();
        long listed = 0;
        long unlisted = 0;
        for (EntityChange stroke : wanted) {
            if (listed >= MOST_ENTITIES
                    && !stroke.after().id().equals(World.ROOT)
                    && !stroke.writer().equals(Writer.HAND)) {
                unlisted++;
                continue;
            }
            List<Line> lines = describer.of(stroke);
            if (!lines.isEmpty()) {
                listed++;
                byWriter.computeIfAbsent(stroke.writer().name(), name -> new ArrayList<>())
                        .addAll(lines);
            }
        }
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
                                describer.tiny() == 0
                                        ? ""
                                        : "and " + describer.tiny() + " of physics, too small to see",
                                unlisted == 0 ? "" : "and changes to " + unlisted + " more entities")
                        .filter(text -> !text.isEmpty())
                        .toList());
    }
}
