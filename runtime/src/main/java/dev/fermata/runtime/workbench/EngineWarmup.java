package dev.fermata.runtime.workbench;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.script.ScriptClasses;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays a scene for a moment without its scripts, so that the JVM has loaded and compiled the engine before the first
 * Play. None of the project's code runs.
 */
public final class EngineWarmup {
    private static final int FRAMES = 300;

    /** A larger scene would take long, and warm nothing more. */
    private static final int MOST_ENTITIES = 2000;

    private EngineWarmup() {}

    /** Call this on the workbench's thread. The work is done in the background. */
    public static void start(Workbench bench) {
        if (bench.document().stage().world().size() <= MOST_ENTITIES) {
            GameFiles files = new GameFiles(bench.document(), bench.scripts().classes());
            GameServices rigging = GameServices.apart(files, bench.project(), bench.settings(), () -> 0);
            bench.background().execute(() -> {
                GameCopy copy = GameCopy.overlaid(
                        EditableWorld.of(files.scene("").withCreationOrderReset()),
                        ScriptClasses.none().build(),
                        rigging);
                History history = new History(copy.stage.world(), copy.classes, 0);
                IntStream.range(0, FRAMES)
                        .forEach(frame -> history.record(() -> copy.frame(FrameInput.NOTHING, List.of())));
            });
        }
    }
}
