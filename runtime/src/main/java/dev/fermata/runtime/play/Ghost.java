package dev.fermata.runtime.play;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Works out where entities would go if a paused play went on. It simulates a copy of the game in the background. */
public final class Ghost {
    /** Everything that the paths depend on. */
    private record Inputs(long checksum, ScriptBuild build, FrameInput nextInput, long takeRevision, long edits) {}

    private final Play play;
    private final LiveInput input;
    private final Trigger changed;
    private final LongSupplier clock;
    private final ReusedCopy copy;
    private final BackgroundJob<GhostPaths> job;

    /** The playhead that the paths start from. */
    private long frame = -1;

    /** The inputs of the last look ahead that was started at this frame, if any. */
    private @Nullable Inputs requested;

    private Set<String> requestedIds = Set.of();
    private GhostPaths latest = GhostPaths.NONE;
    private GhostPaths first = GhostPaths.NONE;

    Ghost(Play play, OpenProject project, GameFiles files, LiveInput input, Trigger changed) {
        this.play = play;
        this.input = input;
        this.changed = changed;
        job = new BackgroundJob<>(project.services().background());
        clock = project.services().workClock();
        GameServices services = GameServices.forOwnThread(files, project.settings(), clock);
        copy = new ReusedCopy(() -> services);
    }

    /**
     * Call this on each pulse of a pause, with the ids of the entities whose paths show. With none, it does no work.
     */
    public void follow(Set<String> ids) {
        if (frame != play.history().playhead() || (ids.isEmpty() && requested != null)) {
            reset();
        }
        collectResult();
        if (job.isPending() || ids.isEmpty()) {
            return;
        }
        Inputs inputs = new Inputs(
                play.history().checksum(),
                play.build(),
                input.peek(),
                play.take().revision(),
                play.editable().edits().count());
        boolean pathMissing = !latest.paths().keySet().containsAll(ids) && !requestedIds.equals(ids);
        if (pathMissing || !inputs.equals(requested)) {
            requested = inputs;
            requestedIds = ids;
            GhostRequest request = GhostRequest.of(play, input, ids);
            job.start(() -> run(request));
            collectResult();
        }
    }

    public boolean isWorking() {
        return job.isPending();
    }

    /** The paths of the last look ahead that finished. */
    public GhostPaths latest() {
        return latest;
    }

    /** The paths as they were before any edit or reload at this frame. */
    public GhostPaths before() {
        return first;
    }

    /** Works out one entity's path at once, on this thread. */
    public GhostPaths lookAhead(String id) {
        return run(GhostRequest.of(play, input, Set.of(id)));
    }

    void close() {
        job.cancel();
    }

    /** Any thread may call this. */
    private GhostPaths run(GhostRequest request) {
        synchronized (copy) {
            try {
                return request.run(copy.restore(request.world(), request.build(), request.transients()), clock);
            } finally {
                copy.discardWrites();
            }
        }
    }

    /** A look ahead that is under way is left to finish, so that they never pile up. Its result is dropped. */
    private void reset() {
        frame = play.history().playhead();
        requested = null;
        requestedIds = Set.of();
        first = GhostPaths.NONE;
        if (latest != GhostPaths.NONE) {
            latest = GhostPaths.NONE;
            changed.emit();
        }
    }

    private void collectResult() {
        job.poll().filter(paths -> requested != null).ifPresent(paths -> {
            latest = paths;
            first = first == GhostPaths.NONE ? paths : first;
            changed.emit();
        });
    }
}
