package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** The actions as the current frame sees them. */
public record InputState(List<String> held, List<String> pressed, List<String> released) {
    public static final ComponentType<InputState> TYPE =
            ComponentType.state("input", InputState.class, new InputState(List.of(), List.of(), List.of()));

    public InputState {
        held = List.copyOf(held);
        pressed = List.copyOf(pressed);
        released = List.copyOf(released);
    }
}
