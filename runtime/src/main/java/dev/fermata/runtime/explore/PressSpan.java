package dev.fermata.runtime.explore;

import dev.fermata.runtime.engine.FrameInput;
import java.util.ArrayList;
import java.util.List;

/** An action that is down from one index of a list of inputs up to, and without, another. */
record PressSpan(String action, int from, int to) {
    /** In the order in which they begin. An action that is struck anew while it is down begins a press. */
    static List<PressSpan> allIn(List<FrameInput> inputs) {
        List<PressSpan> presses = new ArrayList<>();
        for (int from = 0; from < inputs.size(); from++) {
            for (String action : inputs.get(from).down()) {
                if (from == 0 || !goesOn(action, inputs, from)) {
                    int to = from + 1;
                    while (to < inputs.size() && goesOn(action, inputs, to)) {
                        to++;
                    }
                    presses.add(new PressSpan(action, from, to));
                }
            }
        }
        return presses;
    }

    int length() {
        return to - from;
    }

    /** The input with this press's action down or up. */
    FrameInput set(FrameInput input, boolean down) {
        return down ? input.withDown(action).withoutNewPress(action) : input.withUp(action);
    }

    private static boolean goesOn(String action, List<FrameInput> inputs, int index) {
        return inputs.get(index - 1).down().contains(action)
                && inputs.get(index).down().contains(action)
                && !inputs.get(index).pressed().contains(action);
    }
}
