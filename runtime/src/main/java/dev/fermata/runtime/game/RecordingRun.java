package dev.fermata.runtime.game;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs a recording frame by frame in a copy of the game. It belongs to one thread, and an interrupt cancels it. */
public final class RecordingRun implements AutoCloseable {
    private final Recording recording;
    private final GameCopy copy;
    private final Scope scope;
    private final Map<Long, List<PlannedEdit>> edits;
    private final Map<Goal, Condition> openGoals = new LinkedHashMap<>();
    private long frame;

    /** Begins at frame 0 of the files' first scene. The function makes the game for that world. */
    RecordingRun(Recording recording, List<Goal> goals, GameFiles files, Function<EditableWorld, GameCopy> gameFor) {
        this.recording = recording;
        copy = gameFor.apply(StartingWorld.of(files, recording));
        scope = copy.scope();
        edits = recording.edits().stream().collect(Collectors.groupingBy(PlannedEdit::frame));
        goals.forEach(goal -> openGoals.put(goal, Condition.parse(goal.condition())));
        copy.edit(edits.getOrDefault(0L, List.of()));
        checkGoals();
    }

    /** Begins a run whose scripts can't change real files. */
    public static RecordingRun overlaid(
            Recording recording, List<Goal> goals, ScriptBuild build, GameServices services) {
        return new RecordingRun(
                recording, goals, services.files(), editable -> GameCopy.overlaid(editable, build, services));
    }

    public long frame() {
        return frame;
    }

    public GameCopy copy() {
        return copy;
    }

    public Scope scope() {
        return scope;
    }

    /** Runs the next frame, and returns false if there is none. It goes on past the last while a goal may still be met. */
    public boolean step() {
        Cancellation.check();
        if (frame >= recording.frames() && openGoals.keySet().stream().allMatch(goal -> goal.byFrame() <= frame)) {
            return false;
        }
        frame++;
        copy.frame(recording.input(frame), edits.getOrDefault(frame, List.of()));
        checkGoals();
        return true;
    }

    /** The goals that haven't been met so far. */
    public List<Goal> missedGoals() {
        return List.copyOf(openGoals.keySet());
    }

    @Override
    public void close() {
        copy.discardWrites();
    }

    private void checkGoals() {
        openGoals
                .entrySet()
                .removeIf(goal ->
                        frame <= goal.getKey().byFrame() && goal.getValue().holdsIfAnswerable(scope));
    }
}
