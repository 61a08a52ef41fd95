package dev.fermata.runtime.workbench;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.explore.FaultReplay;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Plays a scene from a Java program or a test, without a window. Nothing runs by itself, and any number of these can
 * run side by side. Every release keeps what this class offers.
 */
public final class Playtest {
    private final Workbench bench;
    private final List<Message> errors = new ArrayList<>();

    private Playtest(Workbench bench) {
        this.bench = bench;
        bench.messages().connect(message -> {
            if (message.level() == Message.Level.ERROR) {
                errors.add(message);
            }
        });
        bench.signals().pause.emit();
        settle();
    }

    /**
     * Opens a scene, or a project's main scene, at frame 0.
     *
     * @throws RuntimeException with file and line, if the scene can't be read or its scripts don't compile
     */
    public static Playtest of(Path sceneOrProject) {
        return new Playtest(Workbench.open(sceneOrProject));
    }

    /**
     * Runs a recording again, as {@code fermata replay} does. If frames differ only because Fermata has been
     * corrected since it was recorded, that is logged as a warning.
     *
     * @throws IllegalStateException if a frame differs, a goal is missed or a script fails
     */
    public static void replay(Path recording) {
        replay(recording, false);
    }

    /** As {@link #replay}, but frames may differ: only the goals and the scripts count. */
    public static void replayGoals(Path recording) {
        replay(recording, true);
    }

    private static void replay(Path file, boolean goalsOnly) {
        Recording recording = RecordingFile.read(file);
        if (goalsOnly && !recording.hasGoalsOrFault()) {
            throw new IllegalStateException(file + ": it has no goals");
        }
        ScriptBuild build = Replay.compile(recording.scene());
        Replay replay = Replay.of(recording, build, System::nanoTime);
        if (!goalsOnly) {
            replay.warning()
                    .ifPresent(
                            text -> System.getLogger("fermata").log(System.Logger.Level.WARNING, file + ": " + text));
        }
        List<String> faults = FaultReplay.faultsOf(replay, goalsOnly, build);
        if (!faults.isEmpty()) {
            throw new IllegalStateException(file + ": " + String.join("; ", faults));
        }
    }

    /** Holds an action down from the next frame on. */
    public Playtest press(String action) {
        bench.input().press(bench.settings().action(action));
        return this;
    }

    /** Holds an action down as far as a stick would, from 0 to 1. */
    public Playtest press(String action, double strength) {
        bench.input().press(bench.settings().action(action), strength);
        return this;
    }

    /** Presses a key or a button, such as {@code "Pad B"}, for a game that waits to rebind an action. */
    public Playtest control(String name) {
        bench.input().send(new EngineCommand.Control(name));
        return this;
    }

    public Playtest release(String action) {
        bench.input().release(bench.settings().action(action));
        return this;
    }

    /** Puts the pointer at a world position from the next frame on. */
    public Playtest point(double x, double y) {
        bench.input().point(new Vec2(x, y));
        return this;
    }

    /**
     * Runs this many frames. {@code Debug.pause()} doesn't stop it.
     *
     * @throws IllegalStateException with file and line, after a frame in which a script failed
     */
    public Playtest step(long frames) {
        for (long last = frame() + frames; frame() < last; ) {
            bench.signals().advance.emit(last - frame());
            settle();
        }
        return this;
    }

    public long frame() {
        return bench.loop().state().frame();
    }

    /** The game as scripts see it, to look at. A change made through it isn't replayed by a retake. */
    public Game game() {
        return bench.playMode().current().orElseThrow().game();
    }

    /** Whether a condition of the console's holds, such as {@code "Hero.Health.lives == 3"}. */
    public boolean holds(String condition) {
        return Condition.parse(condition).holds(bench.scope());
    }

    /** Whether a script has ended the game. Further frames then change nothing. */
    public boolean hasQuit() {
        return Quit.isDone(bench.playMode().current().orElseThrow().editable().world());
    }

    /** A hash of the whole simulation state. */
    public long checksum() {
        return bench.playMode().current().orElseThrow().history().checksum();
    }

    private void settle() {
        bench.settle();
        if (!errors.isEmpty()) {
            String text = errors.stream()
                    .map(error -> error.show(bench.project().root()))
                    .collect(Collectors.joining("\n"));
            errors.clear();
            throw new IllegalStateException(text);
        }
    }
}
