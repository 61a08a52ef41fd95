package dev.fermata.runtime.engine;

import dev.fermata.api.Phase;
import dev.fermata.api.Priority;

/** Does one part of each frame's work. All state that lasts beyond a frame must be in the world, or it won't rewind. */
public interface EngineSystem {
    /** Returns a single word, which the console's {@code systems} lists. */
    String name();

    Phase phase();

    default Priority priority() {
        return Priority.NORMAL;
    }

    default boolean canBeDisabled() {
        return priority() != Priority.VERY_HIGH;
    }

    /** Whether the system runs during a game pause. It then gets the unscaled clock, and never a zero delta. */
    default boolean runsInGamePause() {
        return false;
    }

    /** Called at the start of every frame, even when disabled. Pick up edits and rewinds here. */
    default void beforeFrame() {}

    void update(Frame frame);

    /** Comes after its update, once all systems of its phase have been updated. */
    default void afterPhase() {}

    /**
     * Called at the end of every frame, even when disabled. Write any state that is held elsewhere back to the world
     * here.
     */
    default void afterFrame() {}

    /** Called just before a game pause begins. */
    default void onPause() {}

    /** Called after a game pause has ended. */
    default void onResume() {}
}
