package dev.fermata.runtime.game;

import java.util.HashSet;
import java.util.Set;

/** What a game's scripts have asked of the input. It is no part of the game's state. */
public final class InputUse {
    private final Set<String> actions = new HashSet<>();
    private boolean pointer;

    InputUse() {}

    public boolean hasRead(String action) {
        return actions.contains(action);
    }

    public boolean hasReadPointer() {
        return pointer;
    }

    public void clear() {
        actions.clear();
        pointer = false;
    }

    void noteAction(String action) {
        actions.add(action);
    }

    void notePointer() {
        pointer = true;
    }
}
