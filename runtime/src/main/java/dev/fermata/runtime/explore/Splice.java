package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Replaces the inputs from one index up to, and without, another. */
record Splice(int from, int to, List<FrameInput> replacement) {
    /** Sets a press's action down or up in a range. */
    static Splice setting(PressSpan press, boolean down, int from, int to, List<FrameInput> inputs) {
        return new Splice(
                from,
                to,
                inputs.subList(from, to).stream()
                        .map(input -> press.set(input, down))
                        .toList());
    }

    /** Applies splices that don't overlap and are in order. */
    static List<FrameInput> apply(List<Splice> splices, List<FrameInput> inputs) {
        List<FrameInput> result = new ArrayList<>();
        int next = 0;
        for (Splice splice : splices) {
            result.addAll(inputs.subList(next, splice.from));
            result.addAll(splice.replacement);
            next = splice.to;
        }
        result.addAll(inputs.subList(next, inputs.size()));
        return result;
    }

    /** Where an index of the spliced inputs was before. It is empty inside a replacement. */
    static OptionalInt indexBefore(List<Splice> splices, int index) {
        int original = index;
        for (Splice splice : splices) {
            if (original <= splice.from) {
                break;
            }
            if (original < splice.from + splice.replacement.size()) {
                return OptionalInt.empty();
            }
            original += splice.saving();
        }
        return OptionalInt.of(original);
    }

    /** How many frames it saves. */
    int saving() {
        return to - from - replacement.size();
    }

    boolean overlaps(Splice other) {
        return from <= other.to && other.from <= to;
    }
}
