package dev.fermata.runtime.play;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.debug.HitReader;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.Snapshot;
import java.util.function.Function;

/** Lends a copy of the game to background work that watches its lines or its steps, one piece of work at a time. */
final class CopyWorker {
    /** Probes slow scripts down, so they get this many times the project's limit. */
    private static final double TIME_LIMIT_FACTOR = 10;

    private final ReusedCopy reused;

    CopyWorker(GameServices ofPlay, OpenProject project) {
        ProjectSettings settings = ofPlay.settings();
        reused = new ReusedCopy(() -> new GameServices(
                ofPlay.files(),
                settings,
                new Watchdog(project.services().workClock(), () -> TIME_LIMIT_FACTOR * settings.scriptSeconds()),
                () -> 0));
    }

    static HitReader readerOf(GameCopy copy) {
        Scope scope = copy.scope();
        return new HitReader(() -> scope, copy.game().scripts()::runningEntity);
    }

    /** Gives the work the copy in this state. Any thread may call this. */
    synchronized <T> T run(Snapshot state, RerunInputs inputs, Function<GameCopy, T> work) {
        Cancellation.check();
        boolean finished = false;
        try {
            T result = runOn(reused.restore(state, inputs.build(), inputs.transients()), work);
            finished = true;
            return result;
        } finally {
            reused.discardWrites();
            if (!finished) {
                // An interrupt may have spoiled the reading of a class.
                reused.forget();
            }
        }
    }

    private static <T> T runOn(GameCopy copy, Function<GameCopy, T> work) {
        try {
            // Filling containers runs the scripts' own hashCode and compareTo, which no probe may take for the frame's.
            copy.game().runScripts(copy.game().scripts()::prepare);
            T result = work.apply(copy);
            Cancellation.check();
            return result;
        } finally {
            copy.classes().probes().disarm();
            copy.game().observe(null);
        }
    }
}
