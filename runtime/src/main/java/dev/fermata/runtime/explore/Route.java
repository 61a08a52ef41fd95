package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The input from the origin to some state. Routes form a tree, in which they share their common legs.
 *
 * @param used how many frames of its last leg it takes
 */
record Route(Leg leg, int used) {
    /** The input of one rollout. Legs are compared by identity. */
    static final class Leg {
        final @Nullable Route from;
        final List<FrameInput> inputs;
        private final int start;

        private Leg(@Nullable Route from, List<FrameInput> inputs) {
            this.from = from;
            this.inputs = List.copyOf(inputs);
            start = from == null ? 0 : from.length();
        }
    }

    static final Route EMPTY = new Route(new Leg(null, List.of()), 0);

    static Route of(List<FrameInput> inputs) {
        return inputs.isEmpty() ? EMPTY : new Route(EMPTY.then(inputs), inputs.size());
    }

    /** A leg that goes on from this route's end. */
    Leg then(List<FrameInput> inputs) {
        return new Leg(this, inputs);
    }

    int length() {
        return leg.start + used;
    }

    Optional<FrameInput> last() {
        return used == 0 ? Optional.empty() : Optional.of(leg.inputs.get(used - 1));
    }

    List<FrameInput> inputs() {
        Deque<List<FrameInput>> legs = new ArrayDeque<>();
        for (Route route = this; route != null; route = route.leg.from) {
            legs.addFirst(route.leg.inputs.subList(0, route.used));
        }
        return legs.stream().flatMap(List::stream).toList();
    }
}
