package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;

/** Runs frames of a play again, with their input and hand edits, in a copy of the game that has no outside effects. */
public interface Resimulator {
    /** Puts the copy in the state of the range's first frame, and returns its world. That may be a new one. */
    World begin(Snapshot state, FrameRange frames);

    /** Runs one frame. They are asked for in order. */
    void simulate(long frame);

    /** Cleans up after the last frame. */
    void end();
}
