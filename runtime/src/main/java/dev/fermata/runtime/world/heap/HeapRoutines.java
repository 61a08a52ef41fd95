package dev.fermata.runtime.world.heap;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows routines as members: a script's waiting routines, and each routine's line and variables. */
final class HeapRoutines {
    private HeapRoutines() {}

    static Stream<HeapNode.Member> members(HeapNode node, HeapObject object) {
        if (object.type().contents() == ObjectType.Contents.STACK) {
            return frames(node, object);
        }
        return listOf(node, object).filter(list -> list.node().size().orElse(0) > 0).stream();
    }

    /** A script's waiting routines, even if there are none. Empty for any other object. */
    static Optional<HeapNode.Member> listOf(HeapNode node, HeapObject object) {
        if (object.get(SlotNames.HOST) == null
                || object.type().slot(HeapNode.ROUTINES).isPresent()) {
            return Optional.empty();
        }
        List<HeapNode> own = HeapNode.root(node.view(), Roots.ROUTINES).stream()
                .flatMap(HeapNode::members)
                .map(HeapNode.Member::node)
                .filter(routine -> routine.object()
                        .filter(state -> object.id().equals(state.get(SlotNames.SCRIPT)))
                        .isPresent())
                .toList();
        List<HeapNode.Member> members = IntStream.range(0, own.size())
                .mapToObj(i -> new HeapNode.Member(String.valueOf(i), own.get(i)))
                .toList();
        return Optional.of(computed(node, HeapNode.ROUTINES, new HeapNode.Group(HeapNode.ROUTINES, members, true)));
    }

    /** The innermost frame's line and variables stand in the routine itself, and those of its callers under "caller". */
    private static Stream<HeapNode.Member> frames(HeapNode node, HeapObject routine) {
        List<HeapNode.Member> outer = List.of();
        for (int at = routine.referenceCount() - 1; at >= routine.type().firstItem(); at--) {
            if (routine.reference(at) instanceof WaitSite site && site.line() > 0) {
                List<HeapNode.Member> frame = new ArrayList<>(List.of(computed(node, "line", site)));
                for (int i = 0; i < site.variables().size(); i++) {
                    if (!site.variables().get(i).name().startsWith("$")) {
                        frame.add(new HeapNode.Member(
                                site.variables().get(i).name(), node.reference(routine, at + 1 + i)));
                    }
                }
                if (!outer.isEmpty()) {
                    frame.add(computed(node, "caller", new HeapNode.Group("caller", outer, false)));
                }
                outer = frame;
            }
        }
        return outer.stream();
    }

    private static HeapNode.Member computed(HeapNode holder, String step, Object value) {
        return new HeapNode.Member(step, new HeapNode(holder.view(), value, null));
    }
}
