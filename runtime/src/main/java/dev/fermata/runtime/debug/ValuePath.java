package dev.fermata.runtime.debug;

import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The name of a value: an entity and the members below it, or a single word such as {@code frame}. */
public record ValuePath(EntityName entity, List<String> members) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(?=])");

    /** Parses a text that holds only a path. */
    public static ValuePath of(String text) {
        return LineScanner.readAll(text, ValuePath::parse);
    }

    public static ValuePath parse(LineScanner in) {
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

    /** Whether it names part of a world transform. */
    public boolean isWorldTransform() {
        return !members.isEmpty() && members.get(0).equals(Scope.WORLD);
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
                                : "." + LineScanner.format(member))
                        .collect(Collectors.joining());
    }
}
