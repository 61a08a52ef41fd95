package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;
import java.util.Map;

/**
 * The actions as the current frame sees them.
 *
 * @param strengths of the actions that are only partly down, whether or not that is enough to hold them
 */
public record InputState(
        List<String> held, List<String> pressed, List<String> released, Map<String, Double> strengths) {
    public static final ComponentType<InputState> TYPE =
            ComponentType.state("input", InputState.class, new InputState(List.of(), List.of(), List.of(), Map.of()));

    /** An action is held from this strength on, which is a stick about half way out. */
    public static final double PRESS_STRENGTH = 0.4;

    /** It then stays held down to this strength, so that a trembling stick is one press. */
    private static final double RELEASE_STRENGTH = 0.3;

    public InputState {
        held = List.copyOf(held);
        pressed = List.copyOf(pressed);
        released = List.copyOf(released);
        strengths = FrameInput.sorted(strengths);
    }

    /** From 0 to 1. */
    public double strength(String action) {
        return strengths.getOrDefault(action, held.contains(action) ? 1.0 : 0.0);
    }

    /** The state of the frame that has this input. */
    InputState next(FrameInput input) {
        List<String> now = input.strengths().isEmpty()
                ? input.down()
                : input.down().stream()
                        .filter(action ->
                                input.strength(action) >= (held.contains(action) ? RELEASE_STRENGTH : PRESS_STRENGTH))
                        .toList();
        return new InputState(
                now,
                now.stream()
                        .filter(action -> input.pressed().contains(action) || !held.contains(action))
                        .toList(),
                held.stream()
                        .filter(action -> input.pressed().contains(action) || !now.contains(action))
                        .toList(),
                input.strengths());
    }
}
