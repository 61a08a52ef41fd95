package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** Gathers what the player does between two frames. */
public final class LiveInput {
    private final SortedSet<String> held = new TreeSet<>();
    private final SortedSet<String> pressed = new TreeSet<>();
    private final Map<String, Double> strengths = new TreeMap<>();
    private final List<EngineCommand> commands = new ArrayList<>();

    private Vec2 pointer = Vec2.ZERO;

    /** Pressing what is held already, as a repeating key does, changes nothing. */
    public void press(String action) {
        press(action, 1);
    }

    /** Holds an action down with a strength from 0, which releases it, to 1. */
    public void press(String action, double strength) {
        if (!(strength >= 0 && strength <= 1)) {
            throw new IllegalArgumentException("a strength is from 0 to 1, not " + strength);
        }
        if (strength == 0) {
            release(action);
            return;
        }
        if (held.add(action)) {
            pressed.add(action);
        }
        strengths.compute(action, (name, old) -> strength < 1 ? strength : null);
    }

    public void release(String action) {
        held.remove(action);
        // A tap keeps its strength for the one frame that sees it.
        if (!pressed.contains(action)) {
            strengths.remove(action);
        }
    }

    /** Sets the pointer's position in world coordinates. */
    public void point(Vec2 position) {
        pointer = position;
    }

    public void send(EngineCommand command) {
        commands.add(command);
    }

    /** Returns the commands that the next frame will get. */
    public List<EngineCommand> waiting() {
        return List.copyOf(commands);
    }

    /**
     * Consumes the next frame's input. An action that was pressed and released meanwhile is down for this one frame.
     */
    public FrameInput take() {
        FrameInput input = peek();
        forgetEvents();
        return input;
    }

    /** Returns what {@link #take} would, without consuming it. */
    public FrameInput peek() {
        SortedSet<String> down = new TreeSet<>(held);
        down.addAll(pressed);
        return new FrameInput(List.copyOf(down), List.copyOf(pressed), strengths, pointer, commands);
    }

    /** Drops the presses and commands that no frame has seen. Held actions stay held. */
    public void forgetEvents() {
        pressed.clear();
        strengths.keySet().retainAll(held);
        commands.clear();
    }

    public void clear() {
        held.clear();
        pointer = Vec2.ZERO;
        forgetEvents();
    }
}
