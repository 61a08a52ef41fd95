package dev.fermata.runtime.world.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the shortest path by which users know an object of a heap. */
public final class HeapPaths {
    /** The root that a path starts from, and the steps from there. */
    public record Route(String root, List<String> steps) {
        /** A chain may have thousands of links, so only its ends are shown. */
        private static final int MOST_STEPS = 8;

        public Route then(Optional<String> step) {
            return new Route(root, Stream.concat(steps.stream(), step.stream()).toList());
        }

        /** The function names an entity by its id. */
        public String describe(UnaryOperator<String> entities) {
            String start = Roots.scriptOf(root)
                    .map(script -> entities.apply(script.entity()) + "." + script.key())
                    .orElseGet(() -> HeapNode.simpleName(Roots.classOf(root).orElse(root)));
            if (steps.size() <= MOST_STEPS) {
                return start + spell(steps);
            }
            return start + spell(steps.subList(0, MOST_STEPS / 2)) + "…"
                    + spell(steps.subList(steps.size() - MOST_STEPS / 2, steps.size()))
                            .replaceFirst("^\\.", "");
        }
    }

    private final Heap heap;
    private final Reachability reachability;

    /** It walks the whole heap once. */
    public HeapPaths(Heap heap) {
        this.heap = heap;
        reachability = new Reachability(heap);
    }

    /** The steps as they follow a name in a path. */
    public static String spell(List<String> steps) {
        return steps.stream()
                .map(step -> HeapNode.isKeyStep(step)
                        ? "[" + JsonWriter.line(Value.of(step.substring(1, step.length() - 1))) + "]"
                        : "." + step)
                .collect(Collectors.joining());
    }

    /** Empty for garbage. */
    public Optional<Route> to(int number) {
        if (heap.at(number) == null || !reachability.reaches(number)) {
            return Optional.empty();
        }
        List<HeapObject> chain = reachability.chainTo(number);
        List<String> steps = new ArrayList<>();
        for (int i = 1; i < chain.size(); i++) {
            HeapObject holder = chain.get(i - 1);
            stepAt(
                            holder,
                            Arrays.asList(holder.copyReferences(0, holder.referenceCount()))
                                    .indexOf(chain.get(i).id()))
                    .ifPresent(steps::add);
        }
        return Optional.of(new Route(requireNonNull(chain.get(0).root()), steps));
    }

    /** The step to a reference slot. A slot that the tools see through has none. */
    public Optional<String> stepAt(HeapObject holder, int index) {
        ObjectType type = holder.type();
        if (index < type.firstItem()) {
            String name = type.slotAt(false, index).orElseThrow().name();
            return Optional.of(name.replaceFirst("^(val)?\\$", "")).filter(step -> !name.equals(SlotNames.VALUE));
        }
        int item = index - type.firstItem();
        return switch (type.contents()) {
            case PAIRS ->
                Optional.of(HeapNode.keyStep(JsonWriter.plain(
                        HeapValues.preview(new HeapNode(heap, holder.reference(index - item % 2), null)))));
            case STACK ->
                IntStream.iterate(index - 1, at -> at >= 0, at -> at - 1)
                        .boxed()
                        .flatMap(at -> holder.reference(at) instanceof WaitSite site
                                ? Stream.of(site.variables().get(index - at - 1).name())
                                : Stream.empty())
                        .findFirst();
            default -> Optional.of(String.valueOf(item)).filter(step -> holder.get(SlotNames.CALL) == null);
        };
    }
}
