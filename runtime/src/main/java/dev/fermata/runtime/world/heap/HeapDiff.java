package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what differs between two states of a heap, by the paths that users know. */
public final class HeapDiff {
    /** One value that differs. Null means that it isn't there. */
    public record Entry(
            HeapPaths.Route route,
            @Nullable Value before,
            @Nullable Value after) {}

    /** An object with more changes than this is one entry. */
    private static final int MOST_PER_OBJECT = 8;

    private final Heap before;
    private final Heap after;
    private final HeapPaths paths;

    public HeapDiff(Heap before, Heap after) {
        this.before = before;
        this.after = after;
        paths = new HeapPaths(after);
    }

    /** Compares one object, if its root is wanted. A new object shows in the slot that refers to it. */
    public Stream<Entry> of(int number, Predicate<String> roots) {
        HeapObject now = after.at(number);
        if (now == null || before.find(now.id()) == null) {
            return Stream.empty();
        }
        return paths.to(number).filter(route -> roots.test(route.root())).stream()
                .flatMap(route ->
                        compare(route, new HeapNode(before, now.id(), null), new HeapNode(after, now.id(), null)));
    }

    private static Stream<Entry> compare(HeapPaths.Route route, HeapNode before, HeapNode after) {
        HeapObject old = before.object().orElseThrow();
        HeapObject now = after.object().orElseThrow();
        List<Entry> entries = new ArrayList<>();
        if (now.type().slot(SlotNames.VALUE).isPresent()) {
            return Stream.of(new Entry(
                    route, HeapValues.preview(before.reference(old, 0)), HeapValues.preview(after.reference(now, 0))));
        }
        boolean shifts = now.type().contents() != ObjectType.Contents.PAIRS
                && old.referenceCount() != now.referenceCount()
                && after.size().isPresent();
        if (!shifts) {
            Map<String, HeapNode> earlier = new LinkedHashMap<>();
            ownMembers(before, old, now).forEach(member -> earlier.put(member.step(), member.node()));
            ownMembers(after, now, old).forEach(member -> {
                HeapNode was = earlier.remove(member.step());
                if (was != null && differInClass(was, member.node())) {
                    entries.add(new Entry(
                            route.then(Optional.of(member.step())).then(Optional.of("class")),
                            Value.of(was.className()),
                            Value.of(member.node().className())));
                } else if (was == null
                        || !Objects.equals(was.value(), member.node().value())) {
                    entries.add(new Entry(
                            route.then(Optional.of(member.step())),
                            was == null ? null : HeapValues.preview(was),
                            HeapValues.preview(member.node())));
                }
            });
            earlier.forEach((step, was) ->
                    entries.add(new Entry(route.then(Optional.of(step)), HeapValues.preview(was), null)));
        }
        if (shifts
                || now.type().contents() == ObjectType.Contents.TEXT
                || (entries.size() > MOST_PER_OBJECT && after.size().isPresent())) {
            return Stream.of(new Entry(route, HeapValues.preview(before), HeapValues.preview(after)));
        }
        return entries.stream();
    }

    /** The class says more than the fields do where one state of a state machine replaces another. */
    private static boolean differInClass(HeapNode before, HeapNode after) {
        return Stream.of(before, after)
                        .allMatch(node -> node.value() instanceof ObjectId
                                && node.size().isEmpty()
                                && node.object()
                                        .filter(object -> object.get(SlotNames.HOST) == null)
                                        .isPresent())
                && !before.className().equals(after.className());
    }

    /** Of a large array, only the elements that differ are looked at. Computed members are left out. */
    private static Stream<HeapNode.Member> ownMembers(HeapNode node, HeapObject object, HeapObject other) {
        if (object.type().contents() != ObjectType.Contents.PRIMITIVES) {
            return node.members().filter(member -> !(member.node().value() instanceof HeapNode.Group));
        }
        return IntStream.iterate(
                        Primitives.mismatch(object.primitives(), other.primitives(), 0),
                        at -> at >= 0,
                        at -> Primitives.mismatch(object.primitives(), other.primitives(), at + 1))
                .limit(MOST_PER_OBJECT + 1)
                .mapToObj(at -> new HeapNode.Member(
                        String.valueOf(at), node.member(String.valueOf(at)).orElseThrow()));
    }
}
