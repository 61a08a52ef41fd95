package dev.fermata.runtime.play;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.tiles.Tilesets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps working out what a paused play would do next, on a copy and in the background. */
public final class Ghost {
    /** The background's own game, which is kept from one look ahead to the next, so that each starts warm. */
    private static final class Worker {
        private final GameServices services;
        private final LongSupplier clock;
        private @Nullable GameCopy copy;

        Worker(GameServices services, LongSupplier clock) {
            this.services = services;
            this.clock = clock;
        }

        synchronized GhostPaths run(GhostRequest request) {
            services.tilesets().refresh();
            // After a runaway or a failed initialiser, classes are of no more use.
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

    private final Play play;
    private final LiveInput input;
    private final Tilesets tilesets;
    private final Executor background;
    private final Trigger changed;
    private final Worker worker;
    private @Nullable CompletableFuture<GhostPaths> running;
    private List<Object> asked = List.of();
    private long frame = -1;
    private GhostPaths latest = GhostPaths.NONE;
    private GhostPaths first = GhostPaths.NONE;

    Ghost(Play play, OpenProject project, GameFiles files, LiveInput input, Trigger changed) {
        this.play = play;
        this.input = input;
        this.changed = changed;
        tilesets = project.assets().tilesets();
        background = project.services().background();
        LongSupplier clock = project.services().workClock();
        worker = new Worker(GameServices.forOwnThread(files, project.folder(), project.settings(), clock), clock);
    }

    /** Call this on each pulse of a pause, with the entities whose paths show; with none, it rests. */
    public void follow(Set<String> wanted) {
        if (frame != play.history().playhead() || (wanted.isEmpty() && !asked.isEmpty())) {
            forget();
        }
        takeResult();
        if (running != null || wanted.isEmpty()) {
            return;
        }
        List<Object> question = List.of(
                play.history().checksum(),
                play.schema().classes().build(),
                input.peek(),
                play.take().end(),
                tilesets.revision(),
                play.editable().edits().count());
        boolean lacking = !latest.paths().keySet().containsAll(wanted) && !asked.contains(wanted);
        if (lacking || asked.isEmpty() || !question.equals(asked.get(0))) {
            asked = List.of(question, wanted);
            GhostRequest request = GhostRequest.of(play, input, wanted);
            running = CompletableFuture.supplyAsync(() -> worker.run(request), background);
            takeResult();
        }
    }

    public boolean isWorking() {
        return running != null;
    }

    /** It is the same object until a new look ahead has finished. */
    public GhostPaths latest() {
        return latest;
    }

    /** The paths before the edits and reloads since the playhead came here. */
    public GhostPaths before() {
        return first;
    }

    /** Works one entity's path out at once, on this thread. */
    public GhostPaths lookAhead(String id) {
        return worker.run(GhostRequest.of(play, input, Set.of(id)));
    }

    /** One that is under way is left to finish, so that they never pile up. */
    private void forget() {
        frame = play.history().playhead();
        running = running == null ? null : running.thenApply(outdated -> GhostPaths.NONE);
        asked = List.of();
        first = GhostPaths.NONE;
        if (latest != GhostPaths.NONE) {
            latest = GhostPaths.NONE;
            changed.emit();
        }
    }

    private void takeResult() {
        CompletableFuture<GhostPaths> finished = running;
        if (finished != null && finished.isDone()) {
            running = null;
            latest = finished.join();
            first = first == GhostPaths.NONE ? latest : first;
            changed.emit();
        }
    }
}
