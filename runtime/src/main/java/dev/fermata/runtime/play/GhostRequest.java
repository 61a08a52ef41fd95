package dev.fermata.runtime.play;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/**
 * Everything that another thread needs to simulate the next seconds of a play.
 *
 * @param inputs one for each coming frame
 */
record GhostRequest(
        Snapshot world,
        Transients transients,
        long frame,
        ScriptBuild build,
        List<FrameInput> inputs,
        List<PlannedEdit> edits,
        Set<String> ids) {
    /** A ghost path covers two seconds of the game. */
    static final int FRAMES = 120;

    /** The limit in real time. A game that multiplies its entities could otherwise keep a core busy for hours. */
    private static final long MAX_SECONDS = 5;

    /** In a scene up to this size every entity is traced, so one that is selected later has its earlier path too. */
    private static final int SMALL_SCENE = 1000;

    /** Uses the take's input up to its end, and after that the actions that are held now. */
    static GhostRequest of(Play play, LiveInput input, Set<String> ids) {
        long frame = play.history().playhead();
        long end = play.take().end();
        FrameInput waiting = input.peek();
        List<FrameInput> inputs = LongStream.rangeClosed(frame + 1, frame + FRAMES)
                .mapToObj(next -> next > end
                        ? next == frame + 1 ? waiting : waiting.held()
                        : play.take().input(next).with(next == frame + 1 ? waiting.commands() : List.of()))
                .toList();
        return new GhostRequest(
                play.editable().world().snapshot(),
                play.transients(),
                frame,
                play.build(),
                inputs,
                play.editable().edits().timeline().planned(frame + 1, frame + FRAMES),
                ids);
    }

    /**
     * Simulates the frames in a copy that has this request's state. A path ends early when its entity is destroyed, another scene loads, a script fails or the
     * time is up. The clock is in nanoseconds.
     */
    GhostPaths run(GameCopy copy, LongSupplier clock) {
        long began = clock.getAsLong();
        World copied = copy.editable().world();
        Map<String, List<Vec2>> paths = new HashMap<>();
        (world.entities().size() <= SMALL_SCENE ? world.entities().stream().map(EntityData::id) : ids.stream())
                .forEach(id -> paths.put(id, new ArrayList<>()));
        LoadedScene scene = copied.global(Components.LOADED);
        for (int ahead = 0; copied.global(Components.LOADED).equals(scene); ahead++) {
            for (Map.Entry<String, List<Vec2>> path : paths.entrySet()) {
                EntityNode entity = copied.find(path.getKey());
                if (entity != null && path.getValue().size() == ahead) {
                    path.getValue()
                            .add(copy.editable().transforms().toWorld(entity).origin());
                }
            }
            if (ahead == FRAMES
                    || copy.failure().isPresent()
                    || Quit.isDone(copied)
                    || Thread.currentThread().isInterrupted()) {
                break;
            }
            if (clock.getAsLong() - began > TimeUnit.SECONDS.toNanos(MAX_SECONDS)) {
                String why = ": the game is too heavy to look further ahead in " + MAX_SECONDS + " s";
                return new GhostPaths(paths, Optional.of(Message.warning("frame " + (frame + ahead) + why)));
            }
            long next = frame + ahead + 1;
            copy.frame(
                    inputs.get(ahead),
                    edits.stream().filter(edit -> edit.frame() == next).toList());
        }
        return new GhostPaths(paths, copy.failure());
    }
}
