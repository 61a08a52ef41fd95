package dev.fermata.runtime.play;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.edit.EditTransfer;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A copy of the game that shows the world in the middle of a frame. It never runs. A hand edit of it is made in the play
 * once it is complete, and so at the frame's end.
 */
public final class FrameView {
    /** The world that a step found, and the world after it. */
    record Moment(Snapshot before, Snapshot after) {}

    private final Play play;
    private final GameServices services;
    private final Consumer<Message> out;
    private final Trigger edited = new Trigger();

    /** It is kept from step to step, so that the panels keep their rows. */
    private @Nullable GameCopy copy;

    private Snapshot before = Snapshot.EMPTY;

    FrameView(Play play, GameServices services, Consumer<Message> out) {
        this.play = play;
        this.services = services;
        this.out = out;
    }

    EditableWorld editable() {
        return requireNonNull(copy).editable();
    }

    /** An entity as it was before the step that shows. */
    public Optional<EntityData> entityBefore(String id) {
        return before.entities().stream()
                .filter(entity -> entity.id().equals(id))
                .findFirst();
    }

    /** The scripts' objects as they were before the step that shows. */
    public HeapView objectsBefore() {
        Heap heap = new Heap();
        heap.restore(before.heap());
        return heap;
    }

    /** Emitted when a hand edit is about to be passed on to the play. The view is then of no more use. */
    Trigger edited() {
        return edited;
    }

    void show(Moment moment) {
        if (copy == null || copy.classes().build() != play.build()) {
            copy = GameCopy.overlaid(EditableWorld.of(moment.after()), play.build(), services);
            passEditsOn(copy);
        }
        copy.restore(moment.after());
        before = moment.before();
    }

    /** A drag that is still under way is dropped. */
    void close() {
        GameCopy closed = copy;
        copy = null;
        before = Snapshot.EMPTY;
        if (closed != null) {
            closed.discardWrites();
        }
    }

    private void passEditsOn(GameCopy source) {
        EditLog log = source.editable().edits();
        List<Change> changes = new ArrayList<>();
        // Committing a drag would end this view, and the edit that interrupts it would go to a world that is gone.
        log.changing().connect(log::cancelOpen);
        log.committed().connect(changes::addAll);
        log.changed().connect(() -> {
            if (copy == source && log.latest().isPresent()) {
                edited.emit();
                try {
                    EditTransfer.repeatLatest(log, play.editable().edits(), changes);
                    out.accept(Message.info("the edit was made at the end of frame "
                            + play.history().playhead()));
                } catch (BadInput gone) {
                    out.accept(Message.warning("the edit doesn't fit the end of the frame: "
                            + gone.problem().text()));
                }
            }
        });
    }
}
