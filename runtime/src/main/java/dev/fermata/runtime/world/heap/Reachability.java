package dev.fermata.runtime.world.heap;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** Walks a heap from its roots, breadth first, so that a chain of any length needs no stack. */
public final class Reachability {
    private final Heap heap;

    /** For each object that was reached, the number of the one that it was first reached from; its own for a root. */
    private final int[] holders;

    private final BitSet reached = new BitSet();

    public Reachability(Heap heap) {
        this.heap = heap;
        holders = new int
                [heap.objects().mapToInt(object -> object.id.number() + 1).max().orElse(0)];
        int[] queue = new int[holders.length];
        int end = 0;
        for (HeapObject root :
                heap.objects().filter(object -> object.root != null).toList()) {
            queue[end++] = reach(root.id.number(), root.id.number());
        }
        for (int next = 0; next < end; next++) {
            HeapObject holder = requireNonNull(heap.at(queue[next]));
            for (int i = 0; i < holder.size; i++) {
                if (holder.references[i] instanceof ObjectId id && !reached.get(id.number())) {
                    queue[end++] = reach(id.number(), holder.id.number());
                }
            }
        }
    }

    public boolean reaches(int number) {
        return reached.get(number);
    }

    /** The objects on a shortest way to this one, from a root down to itself. */
    public List<HeapObject> chainTo(int number) {
        Deque<HeapObject> chain = new ArrayDeque<>();
        for (int at = number; ; at = holders[at]) {
            chain.addFirst(requireNonNull(heap.at(at)));
            if (holders[at] == at) {
                return List.copyOf(chain);
            }
        }
    }

    private int reach(int number, int holder) {
        reached.set(number);
        holders[number] = holder;
        return number;
    }
}
