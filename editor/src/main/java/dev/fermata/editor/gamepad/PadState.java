package dev.fermata.editor.gamepad;

import dev.fermata.runtime.engine.PadControl;
import java.util.HashMap;
import java.util.Map;

/**
 * All gamepads together, at one moment.
 *
 * @param strengths of the controls that are down: above 0, and 1 at most
 * @param presses how often each control has gone fully down so far, so that a tap between two looks isn't lost
 * @param available false once it is known that SDL doesn't work here
 */
public record PadState(Map<PadControl, Double> strengths, Map<PadControl, Integer> presses, boolean available) {
    public static final PadState IDLE = new PadState(Map.of(), Map.of(), true);
    static final PadState UNAVAILABLE = new PadState(Map.of(), Map.of(), false);

    public PadState {
        strengths = Map.copyOf(strengths);
        presses = Map.copyOf(presses);
    }

    public double strength(PadControl control) {
        return strengths.getOrDefault(control, 0.0);
    }

    public boolean wasPressedSince(PadState earlier, PadControl control) {
        return presses.getOrDefault(control, 0) > earlier.presses.getOrDefault(control, 0);
    }

    PadState followedBy(Map<PadControl, Double> now) {
        if (now.equals(strengths)) {
            return this;
        }
        Map<PadControl, Integer> counts = new HashMap<>(presses);
        now.forEach((control, strength) -> {
            if (strength == 1 && strength(control) < 1) {
                counts.merge(control, 1, Integer::sum);
            }
        });
        return new PadState(now, counts, true);
    }
}
