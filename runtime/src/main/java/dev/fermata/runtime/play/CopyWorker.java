package dev.fermata.runtime.play;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.debug.HitReader;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.Snapshot;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Owns a copy of the game for work in the background. The copy is reused, so that its code is already warm. */
final class CopyWorker {
    /** Probes slow scripts down, so they get this many times the project's limit. */
    private static final double PATIENCE = 10;

    private final GameServices ofPlay;
    private final OpenProject project;
    private @Nullable GameCopy copy;

    CopyWorker(GameServices ofPlay, OpenProject project) {
        this.ofPlay = ofPlay;
        this.project = project;
    }

    static Scope scopeOf(GameCopy copy) {
        return new Scope(copy.editable(), copy.schema(), LoopState.Mode.PAUSED);
    }

    static HitReader readerOf(GameCopy copy) {
        Scope scope = scopeOf(copy);
        return new HitReader(() -> scope, copy.game().scripts()::runningEntity);
    }

    /** Gives the work the copy in this state. Any thread may call this. */
    synchronized <T> T run(Snapshot state, CopyResimulator.Inputs inputs, Function<GameCopy, T> work) {
        Cancellation.check();
        GameCopy used = copy != null && copy.classes().build() == inputs.build()
                ? copy
                : GameCopy.overlaid(EditableWorld.of(state), inputs.build(), newServices());
        // After an endless loop, a failed initialiser or an interrupted read, the copy can't be used again.
        copy = null;
        try {
            used.restore(state);
            used.adopt(inputs.transients());
            // Filling containers runs the scripts' own hashCode and compareTo, which no probe may take for the frame's.
            used.game().runScripts(used.game().scripts()::prepare);
            T result = work.apply(used);
            Cancellation.check();
            copy = used.failure().isEmpty() ? used : null;
            return result;
        } finally {
            used.classes().probes().disarm();
            used.game().observe(null);
            used.discardWrites();
        }
    }

    private GameServices newServices() {
        ProjectSettings settings = ofPlay.settings();
        return new GameServices(
                ofPlay.files(),
                settings,
                new Watchdog(project.services().workClock(), () -> PATIENCE * settings.scriptSeconds()),
                () -> 0);
    }
}
