package dev.fermata.runtime.play;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.script.compile.ScriptBuild;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Works out where entities would go if a paused play went on. It simulates a copy of the game in the background. */
public final class Ghost {
    /** Owns the copy of the game. The copy is reused for each look ahead, so that its code is already warm. */
    private static final class Worker {
        private final GameServices services;
        private final LongSupplier clock;
        private @Nullable GameCopy copy;

        Worker(GameServices services, LongSupplier clock) {
            this.services = services;
            this.clock = clock;
        }

        synchronized GhostPaths run(GhostRequest request) {
            // After an endless loop or a failed initialiser, the copy's classes can't be used again.
            if (copy == null
                    || copy.classes().build() != request.build()
                    || copy.failure().isPresent()) {
                copy = GameCopy.overlaid(EditableWorld.of(request.world()), request.build(), services);
            }
            try {
                return request.run(copy, clock);
            } finally {
                copy.discardWrites();
            }
        }
    }

    /** Everything that the paths depend on. */
    private record Inputs(long checksum, ScriptBuild build, FrameInput nextInput, long takeRevision, long edits) {}

    private final Play play;
    private final LiveInput input;
    private final Trigger changed;
    private final Worker worker;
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
        LongSupplier clock = project.services().workClock();
        worker = new Worker(GameServices.forOwnThread(files, project.settings(), clock), clock);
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
                play.schema().classes().build(),
                input.peek(),
                play.take().revision(),
                play.editable().edits().count());
        boolean pathMissing = !latest.paths().keySet().containsAll(ids) && !requestedIds.equals(ids);
        if (pathMissing || !inputs.equals(requested)) {
            requested = inputs;
            requestedIds = ids;
            GhostRequest request = GhostRequest.of(play, input, ids);
            job.start(() -> worker.run(request));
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
        return worker.run(GhostRequest.of(play, input, Set.of(id)));
    }

    void close() {
        job.cancel();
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
