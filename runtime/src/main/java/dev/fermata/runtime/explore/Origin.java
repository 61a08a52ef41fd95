package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.StartingWorld;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.Checksums;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/**
 * The game and the frame that a search starts from, as data that any thread may read.
 *
 * @param take leads to this frame. Its later hand edits are made in every route.
 * @param pendingEdits those of this frame that the world doesn't have yet
 */
public record Origin(
        Recording take,
        long frame,
        Snapshot world,
        Transients transients,
        List<PlannedEdit> pendingEdits,
        ScriptBuild build,
        GameFiles files,
        ProjectSettings settings,
        LongSupplier clock) {
    /** Frame 0 of a scene as it is now, with its unsaved edits. */
    public static Origin startOf(Document document, LaunchState launch) {
        return startOf(document, emptyTake(document, launch));
    }

    /** A take of a scene that has no frames yet. */
    public static Recording emptyTake(Document document, LaunchState launch) {
        return new Recording(
                document.file(),
                Recording.RULES,
                document.editable().world().global(Components.SETTINGS).seed(),
                launch,
                Optional.empty(),
                0,
                new TreeMap<>(),
                List.of(),
                List.of(),
                new TreeMap<>(),
                new Checksums(),
                Map.of(),
                Optional.empty());
    }

    /** Frame 0 of a take in the scene as it is now. */
    public static Origin startOf(Document document, Recording take) {
        OpenProject project = document.project();
        GameFiles files = new GameFiles(
                document.file(),
                document.editable().world().snapshot(),
                project.scripts().classes());
        return startOf(
                take,
                files,
                project.scripts().latest(),
                project.settings(),
                project.services().workClock());
    }

    /** Frame 0 of a recording, in its scene as that is on disk. */
    public static Origin startOf(Recording take, ScriptBuild build, LongSupplier clock) {
        return startOf(
                take,
                GameFiles.of(take.scene(), build),
                build,
                Project.of(take.scene()).settings(),
                clock);
    }

    private static Origin startOf(
            Recording take, GameFiles files, ScriptBuild build, ProjectSettings settings, LongSupplier clock) {
        EditableWorld editable = StartingWorld.of(files, take);
        List<PlannedEdit> edits =
                take.edits().stream().filter(edit -> edit.frame() == 0).toList();
        return new Origin(take, 0, editable.world().snapshot(), Transients.NONE, edits, build, files, settings, clock);
    }

    /** The scene that is running, as {@link LoadedScene} names it. */
    public String scene() {
        return world.root().getOrInitial(Components.LOADED).file();
    }

    /** The same game at the end of its take. That is simulated, so call it in the background. */
    public Origin atEndOfTake() {
        if (frame == take.frames()) {
            return this;
        }
        Simulator game = new Simulator(this, Optional.empty());
        try {
            List<FrameInput> inputs = inputsUpTo(take.frames());
            game.restoreByPlaying(inputs);
            return after(inputs, game.save());
        } finally {
            game.discardWrites();
        }
    }

    /** The take's input for the frames after this one, up to a frame. */
    List<FrameInput> inputsUpTo(long last) {
        return LongStream.rangeClosed(frame + 1, last).mapToObj(take::input).toList();
    }

    /** What is held when the search begins. */
    FrameInput heldInput() {
        return take.input(frame).held();
    }

    /** The same game at the frame that these inputs have led to. */
    Origin after(List<FrameInput> inputs, Simulator.State state) {
        Recording longer = recording(inputs, List.of(), take.edits(), take.markers());
        return new Origin(
                longer, longer.frames(), state.world(), state.transients(), List.of(), build, files, settings, clock);
    }

    /** The take up to this frame and then the inputs. It has no checksums until it is replayed. */
    Recording recording(List<FrameInput> inputs, List<Goal> goals) {
        return recording(inputs, goals, editsUpTo(frame + inputs.size()), Map.of());
    }

    /** A take without goals that has a marker at its last frame. */
    Recording recordingWithNote(List<FrameInput> inputs, String note) {
        return recording(inputs, List.of(), editsUpTo(frame + inputs.size()), Map.of(frame + inputs.size(), note));
    }

    private List<PlannedEdit> editsUpTo(long last) {
        return take.edits().stream().filter(edit -> edit.frame() <= last).toList();
    }

    private Recording recording(
            List<FrameInput> inputs, List<Goal> goals, List<PlannedEdit> edits, Map<Long, String> notes) {
        NavigableMap<Long, String> markers = new TreeMap<>(take.markers().headMap(frame + inputs.size(), true));
        markers.putAll(notes);
        NavigableMap<Long, FrameInput> changes = new TreeMap<>(take.inputs().headMap(frame, true));
        FrameInput last = take.input(frame);
        for (int i = 0; i < inputs.size(); i++) {
            if (!inputs.get(i).equals(last)) {
                last = inputs.get(i);
                changes.put(frame + i + 1, last);
            }
        }
        return new Recording(
                take.scene(),
                Recording.RULES,
                take.seed(),
                take.launch(),
                take.start(),
                frame + inputs.size(),
                changes,
                edits,
                goals,
                markers,
                new Checksums(),
                Map.of(),
                Optional.empty());
    }
}
