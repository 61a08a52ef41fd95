package dev.fermata.runtime.play;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.world.Snapshot;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of the game from one use to the next, so that its code is already warm. It serves one thread at a time. */
final class ReusedCopy {
    private final Supplier<GameServices> services;
    private @Nullable GameCopy copy;

    /** The supplier is asked whenever a new copy is needed. */
    ReusedCopy(Supplier<GameServices> services) {
        this.services = services;
    }

    /** Returns a copy that has this state and this code. */
    GameCopy restore(Snapshot state, ScriptBuild build, Transients transients) {
        // After an endless loop or a failed initialiser, the copy's classes can't be used again.
        if (copy == null || copy.classes().build() != build || copy.failure().isPresent()) {
            copy = GameCopy.overlaid(EditableWorld.of(state), build, services.get());
        }
        copy.restore(state);
        copy.adopt(transients);
        return copy;
    }

    /** Deletes the files that the last use has written. */
    void discardWrites() {
        if (copy != null) {
            copy.discardWrites();
        }
    }

    /** Makes the next use begin with a new copy. */
    void forget() {
        copy = null;
    }
}
