package dev.fermata.runtime.debug;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapChanges;
import dev.fermata.runtime.world.heap.HeapDiff;
import dev.fermata.runtime.world.heap.Roots;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Puts what a frame did to scripts' objects into words. */
final class ObjectChangeDescriber {
    /** More than anyone reads. The selection narrows a busy frame down. */
    private static final int MAX_LINES = 600;

    private record Written(String writer, FrameDiff.Line line) {}

    private final World world;
    private final Set<String> only;
    private int lines;

    /** With no ids given, it lists all entities' scripts and the statics. */
    ObjectChangeDescriber(World world, Set<String> only) {
        this.world = world;
        this.only = only;
    }

    boolean isCutShort() {
        return lines > MAX_LINES;
    }

    /** The runs must be those that led to the world's present state. The listener gets each line's writer. */
    void describe(List<HeapChanges> runs, BiConsumer<String, FrameDiff.Line> listener) {
        List<Heap> states = new ArrayList<>(List.of(world.heap()));
        for (int i = runs.size() - 1; i >= 0; i--) {
            states.add(0, states.get(0).copy());
            states.get(0).apply(runs.get(i), false);
        }
        for (int i = 0; i < runs.size(); i++) {
            Map<Integer, String> writers = runs.get(i).writers();
            Iterator<Integer> numbers = writers.keySet().iterator();
            Map<String, List<Written>> byEntity = new LinkedHashMap<>();
            HeapDiff diff = new HeapDiff(states.get(i), states.get(i + 1));
            while (numbers.hasNext() && !isCutShort()) {
                int number = numbers.next();
                String writer = requireNonNull(writers.get(number));
                diff.of(number, this::isWanted).map(this::lineOf).forEach(line -> {
                    lines++;
                    byEntity.computeIfAbsent(line.entity(), id -> new ArrayList<>())
                            .add(new Written(writer, line));
                });
            }
            byEntity.values().stream()
                    .flatMap(List::stream)
                    .forEach(each -> listener.accept(each.writer(), each.line()));
        }
    }

    private boolean isWanted(String root) {
        return !root.equals(Roots.ROUTINES)
                && (only.isEmpty()
                        || Roots.scriptOf(root)
                                .filter(script -> only.contains(script.entity()))
                                .isPresent());
    }

    private FrameDiff.Line lineOf(HeapDiff.Entry entry) {
        String path = entry.route()
                .describe(id -> id.equals(World.ROOT)
                        ? Scope.SCENE
                        : Optional.ofNullable(world.find(id))
                                .map(EntityNode::label)
                                .orElse("@" + id));
        String change = entry.before() == null
                ? "added: " + JsonWriter.brief(requireNonNull(entry.after()))
                : entry.after() == null
                        ? "removed"
                        : ValueDiff.of(entry.before(), entry.after(), JsonWriter::brief)
                                .toString();
        return new FrameDiff.Line(
                Roots.scriptOf(entry.route().root())
                        .map(Roots.ScriptName::entity)
                        .orElse(World.ROOT),
                path,
                change);
    }
}
