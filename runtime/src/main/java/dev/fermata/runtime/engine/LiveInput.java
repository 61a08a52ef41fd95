package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Gathers what the player does between two frames. */
public final class LiveInput {
    private final SortedSet<String> held = new TreeSet<>();
    private final SortedSet<String> pressed = new TreeSet<>();
    private final List<EngineCommand> commands = new ArrayList<>();

    private Vec2 pointer = Vec2.ZERO;

    /** Pressing what is held already, as a repeating key does, changes nothing. */
    public void press(String action) {
        if (held.add(action)) {
            pressed.add(action);
        }
    }

    public void release(String action) {
        held.remove(action);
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
        return new FrameInput(List.copyOf(down), List.copyOf(pressed), pointer, commands);
    }

    /** Drops the presses and commands that no frame has seen. Held actions stay held. */
    public void forgetEvents() {
        pressed.clear();
        commands.clear();
    }

    public void clear() {
        held.clear();
        pointer = Vec2.ZERO;
        forgetEvents();
    }
}
