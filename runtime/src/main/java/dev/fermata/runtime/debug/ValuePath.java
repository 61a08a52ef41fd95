package dev.fermata.runtime.debug;

import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapPaths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The name of a value: an entity and the members below it, or a single word such as {@code frame}. */
public record ValuePath(EntityName entity, List<String> members) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(?=])");

    private static final Pattern INDEXED = Pattern.compile("([^\\[]+)((?:\\[\\d+])+)");

    /** Parses a text that holds only a path. */
    public static ValuePath of(String text) {
        return TextScanner.readAll(text, ValuePath::parse);
    }

    public static ValuePath parse(TextScanner in) {
        EntityName entity = EntityName.parse(in);
        List<String> members = new ArrayList<>();
        while (true) {
            if (in.take(".")) {
                members.add(in.member());
            } else if (in.take("[")) {
                members.add(HeapNode.keyStep(in.take(NUMBER).orElseGet(in::member)));
                if (!in.take("]")) {
                    throw in.expected("]");
                }
            } else {
                return new ValuePath(entity, members);
            }
        }
    }

    /** The path with one more member. */
    public ValuePath then(String member) {
        return new ValuePath(
                entity, Stream.concat(members.stream(), Stream.of(member)).toList());
    }

    /** Whether it names part of a world transform. */
    boolean isWorldTransform() {
        return !members.isEmpty() && members.get(0).equals(Scope.WORLD);
    }

    /** Reads the indexes at the end of the first name as steps, as in {@code cells[3]}. An entity's name would keep them. */
    ValuePath withIndexesAsSteps() {
        Matcher indexed = INDEXED.matcher(entity.steps().get(0));
        if (entity.byId() || entity.steps().size() > 1 || !indexed.matches()) {
            return this;
        }
        return new ValuePath(
                new EntityName(List.of(indexed.group(1)), false),
                Stream.concat(
                                Arrays.stream(indexed.group(2).split("(?<=])", -1))
                                        .filter(step -> !step.isEmpty()),
                                members.stream())
                        .toList());
    }

    /** Returns the path's word if it consists of just one. */
    Optional<String> word() {
        return members.isEmpty() && !entity.byId() && entity.steps().size() == 1
                ? Optional.of(entity.steps().get(0))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return entity
                + members.stream()
                        .map(member -> HeapNode.isKeyStep(member)
                                ? HeapPaths.spell(List.of(member))
                                : "." + TextScanner.format(member))
                        .collect(Collectors.joining());
    }
}
