package dev.fermata.runtime.engine;

import dev.fermata.api.Phase;
import dev.fermata.api.Priority;

/** One part of a frame's work. */
public interface EngineSystem {
    /** One word, as the console's {@code systems} lists it. */
    String name();

    Phase phase();

    default Priority priority() {
        return Priority.NORMAL;
    }

    default boolean canBeDisabled() {
        return priority() != Priority.VERY_HIGH;
    }

    /** Whether it has work in a game pause. If so, it gets the unscaled clock then, and never a zero delta. */
    default boolean runsInGamePause() {
        return false;
    }

    /** Comes first in every frame, even when disabled: the moment to take up edits and rewinds. */
    default void beforeFrame() {}

    void update(Frame frame);

    /** Comes last in every frame, even when disabled: the moment to put any state held outside back in the world. */
    default void afterFrame() {}

    /** The game's own pause is about to begin. */
    default void onPause() {}

    /** The game's own pause has ended. */
    default void onResume() {}
}
