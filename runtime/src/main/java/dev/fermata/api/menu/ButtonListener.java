package dev.fermata.api.menu;

import dev.fermata.api.Entity;

/**
 * A script implements this to hear of the {@link Button}s on its own entity and on those below it. The calls come after
 * all updates of the frame.
 */
public interface ButtonListener {
    /** The player has clicked the button, with the pointer or with {@code confirm}. */
    void onClick(Entity button);

    /** The button has got the focus, from the player, from a script or because its menu has just appeared. */
    default void onFocus(Entity button) {}
}
