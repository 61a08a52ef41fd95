package dev.fermata.runtime.play;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.StartingWorld;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plays a scene for a moment without its scripts, so that the JVM has loaded and compiled the engine before the first
 * Play. None of the project's code runs.
 */
public final class EngineWarmup {
    private static final int FRAMES = 300;

    /** A larger scene would take long, and warm nothing more. */
    private static final int MAX_ENTITIES = 2000;

    private EngineWarmup() {}

    /** Call this on the project's thread. The work is done in the background. */
    public static void start(Document document) {
        World world = document.editable().world();
        if (world.size() > MAX_ENTITIES) {
            return;
        }
        OpenProject project = document.project();
        GameFiles files = new GameFiles(
                document.file(), world.snapshot(), project.scripts().classes());
        GameServices services = GameServices.forOwnThread(files, project.settings(), () -> 0);
        project.services().background().execute(() -> {
            GameCopy copy = GameCopy.overlaid(
                    StartingWorld.of(files, LaunchState.EMPTY, Optional.empty()),
                    ScriptClasses.none().build(),
                    services);
            History history = new History(copy.editable().world(), 0);
            IntStream.range(0, FRAMES)
                    .forEach(frame -> history.record(() -> copy.frame(FrameInput.NOTHING, List.of())));
        });
    }
}
