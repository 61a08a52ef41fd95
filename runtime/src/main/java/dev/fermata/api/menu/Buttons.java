package dev.fermata.api.menu;

import dev.fermata.api.Entity;
import java.util.Optional;

/** The focus and the clicks of the game's {@link Button}s. */
public interface Buttons {
    /** The button that {@code confirm} would click. If none has the focus, the first in the hierarchy gets it. */
    Optional<Entity> focused();

    /** Gives a button the focus. It keeps that only if it is enabled, visible and not paused after this frame's updates. */
    void focus(Entity button);

    /** The button that was clicked in the frame before this one, for a routine to wait for. */
    Optional<Entity> clicked();
}
