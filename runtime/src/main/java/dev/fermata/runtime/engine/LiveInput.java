package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Gathers what the player does between two frames. */
public final class LiveInput {
    private final SortedSet<String> held = new TreeSet<>();
    private final SortedSet<String> struck = new TreeSet<>();
    private final List<EngineCommand> directives = new ArrayList<>();

    private Vec2 pointer = Vec2.ZERO;

    /** Pressing what is held already, as a repeating key does, changes nothing. */
    public void press(String action) {
        if (held.add(action)) {
            struck.add(action);
        }
    }

    public void release(String action) {
        held.remove(action);
    }

    /** In the world. */
    public void point(Vec2 position) {
        pointer = position;
    }

    public void send(EngineCommand directive) {
        directives.add(directive);
    }

    /** The directives that the next frame will get. */
    public List<EngineCommand> waiting() {
        return List.copyOf(directives);
    }

    /** The next frame's input. A tap that is over already is down for this one frame. */
    public FrameInput take() {
        FrameInput input = peek();
        forgetEvents();
        return input;
    }

    /** What {@link #take} would give. */
    public FrameInput peek() {
        SortedSet<String> down = new TreeSet<>(held);
        down.addAll(struck);
        return new FrameInput(List.copyOf(down), List.copyOf(struck), pointer, directives);
    }

    /** Drops the taps and directives that no frame has seen. What is held stays held. */
    public void forgetEvents() {
        struck.clear();
        directives.clear();
    }

    public void clear() {
        held.clear();
        pointer = Vec2.ZERO;
        forgetEvents();
    }
}
