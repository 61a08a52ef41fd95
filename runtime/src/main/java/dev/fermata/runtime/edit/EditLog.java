package dev.fermata.runtime.edit;

import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's hand edits as steps of undo. In a play they lie in frames, which is the {@link #timeline}'s concern, and Stop
 * offers to keep them. The authored scene is always at frame 0, so there they are a plain stack.
 */
public final class EditLog {
    private record Undone(Edit edit, List<Change> changes) {}

    /** An edit of the take as a whole or of the project. It belongs to no frame, so undo finds it from any. */
    private record OutsideFrames(Edit edit, long serial) {}

    private final World world;
    private final EditWriter writer;
    private final ExternalChanges external;
    private final Trigger changing = new Trigger();
    private final Trigger changed = new Trigger();
    private final Trigger undoneOrRedone = new Trigger();
    private final Signal<Message> skipped = new Signal<>();
    private final Signal<List<Change>> committed = new Signal<>();

    private final EditSequence log = new EditSequence();
    private final EditTimeline timeline;

    /** Newest first. */
    private final Deque<OutsideFrames> outsideFrames = new ArrayDeque<>();

    private final Deque<Undone> redo = new ArrayDeque<>();
    private @Nullable Gesture open;
    private String openScene = "";

    EditLog(World world) {
        this.world = world;
        writer = new EditWriter(world);
        external = new ExternalChanges(writer);
        timeline = new EditTimeline(writer, log, skipped, changed);
    }

    public EditTimeline timeline() {
        return timeline;
    }

    /** Emits a warning for each change that an undo, a redo or a replay had to skip. */
    public Signal<Message> skipped() {
        return skipped;
    }

    /** Emitted with the changes of each new edit. */
    public Signal<List<Change>> committed() {
        return committed;
    }

    /** Emitted after an undo or a redo. These revert external changes, so listeners must apply theirs again. */
    public Trigger undoneOrRedone() {
        return undoneOrRedone;
    }

    /** Emitted before an edit begins, and before an undo or a redo. */
    public Trigger changing() {
        return changing;
    }

    /** Emitted when an edit has been made, undone, redone, cancelled or abandoned. */
    public Trigger changed() {
        return changed;
    }

    /** Changes the authored scene without adding a step of undo. */
    public void writeExternal(Address address, @Nullable Value value) {
        commitOpen();
        external.write(address, value);
    }

    public Gesture begin(String label) {
        changing.emit();
        commitOpen();
        openScene = timeline.scene();
        open = new Gesture(this, new Edit(label));
        return open;
    }

    /** Runs the work as one edit. If the work throws, its changes are reverted. */
    public void perform(String label, Consumer<Gesture> work) {
        Gesture gesture = begin(label);
        try {
            work.accept(gesture);
            gesture.commit();
        } finally {
            gesture.cancel();
        }
    }

    /** Adds a step of undo for a change of the take that has just been made. */
    public void addTakeEdit(String label, Runnable redoChange, Runnable undoChange) {
        Edit edit = new Edit(label);
        edit.ofTake = true;
        addOutsideFrames(edit, redoChange, undoChange);
    }

    /** Adds a step of undo for a change of the project's files that has just been made. */
    public void addProjectEdit(String label, Runnable redoChange, Runnable undoChange) {
        addProjectEdit(label, redoChange, undoChange, () -> true);
    }

    /** Adds such a step that takes time to prepare. While it isn't ready, an undo or a redo leaves it where it is. */
    public Edit addProjectEdit(String label, Runnable redoChange, Runnable undoChange, BooleanSupplier ready) {
        Edit edit = new Edit(label);
        edit.ofProject = true;
        edit.ready = ready;
        addOutsideFrames(edit, redoChange, undoChange);
        return edit;
    }

    /** Takes over the steps of undo for the project's files from the log of a play that has ended. */
    public void adoptProjectEdits(EditLog ended) {
        ended.outsideFrames.descendingIterator().forEachRemaining(each -> {
            if (each.edit().ofProject) {
                outsideFrames.push(new OutsideFrames(each.edit(), log.nextSerial()));
                redo.clear();
                changed.emit();
            }
        });
    }

    /**
     * Changes values in the world and in every step of undo and redo alike, as if they had always been so. It is no edit.
     */
    public void rewriteAll(UnaryOperator<Change> rewrite) {
        commitOpen();
        for (EntityNode node : world.root().subtree()) {
            Address entity = new Address.OfEntity(node.id());
            Value value = entity.read(node);
            Value next = rewrite.apply(new Change(entity, null, value)).after();
            if (!Objects.equals(next, value)) {
                world.writeAs(Writer.HAND);
                entity.write(world, next);
            }
        }
        List<Undone> undone = List.copyOf(redo);
        redo.clear();
        undone.forEach(each -> redo.add(
                new Undone(each.edit(), each.changes().stream().map(rewrite).toList())));
        log.all().forEach(entry -> entry.changes.replaceAll(rewrite));
        Stream.concat(log.all().map(entry -> entry.edit), undone.stream().map(Undone::edit))
                .distinct()
                .forEach(edit -> edit.externalChangesBefore.replaceAll(rewrite));
        external.rewrite(rewrite);
    }

    private void addOutsideFrames(Edit edit, Runnable redoChange, Runnable undoChange) {
        commitOpen();
        edit.effects.add(redoChange);
        edit.reverseEffects.add(undoChange);
        outsideFrames.push(new OutsideFrames(edit, log.nextSerial()));
        redo.clear();
        changed.emit();
    }

    /** Call this when the play goes on in another take, which those steps of undo wouldn't fit. */
    public void forgetTakeEdits() {
        outsideFrames.removeIf(each -> each.edit().ofTake);
        redo.removeIf(undone -> undone.edit().ofTake);
    }

    /** The edit that undo would revert: this scene's latest one at or before the playhead, or a later one of the take. */
    public Optional<Edit> latest() {
        Optional<LoggedEdit> inFrame = latest(edit -> true);
        return Optional.ofNullable(outsideFrames.peek())
                .filter(outside -> inFrame.isEmpty() || inFrame.get().serial < outside.serial())
                .map(OutsideFrames::edit)
                .or(() -> inFrame.map(entry -> entry.edit));
    }

    /** The latest edit that changed the scene. It marks the undo position of a save. */
    public Optional<Edit> latestToSave() {
        return latest(edit -> !edit.changesNothingSaved).map(entry -> entry.edit);
    }

    private Optional<LoggedEdit> latest(Predicate<Edit> filter) {
        return log.latest(timeline.frame(), entry -> filter.test(entry.edit) && entry.scene.equals(timeline.scene()));
    }

    public Optional<Edit> nextRedo() {
        return Optional.ofNullable(redo.peek()).map(Undone::edit);
    }

    /** Undoes the latest edit. Returns false if there is none. */
    public boolean undo() {
        changing.emit();
        commitOpen();
        Optional<Edit> latest = latest();
        if (latest.isEmpty()) {
            return false;
        }
        Edit edit = latest.get();
        if (!edit.ready.getAsBoolean()) {
            return true;
        }
        // Files go first, so that a failed write leaves the world unchanged.
        edit.reverseEffects.forEach(Runnable::run);
        if (edit.isOutsideFrames()) {
            redo.push(new Undone(outsideFrames.pop().edit(), List.of()));
        } else {
            external.revert();
            redo.push(new Undone(edit, timeline.revert(edit)));
            external.detachFrom(edit);
        }
        undoneOrRedone.emit();
        changed.emit();
        return true;
    }

    /** Redoes the last undone edit. Returns false if there is none. */
    public boolean redo() {
        changing.emit();
        commitOpen();
        Undone next = redo.peek();
        if (next == null) {
            return false;
        }
        if (!next.edit().ready.getAsBoolean()) {
            return true;
        }
        next.edit().effects.forEach(Runnable::run);
        redo.pop();
        if (next.edit().isOutsideFrames()) {
            outsideFrames.push(new OutsideFrames(next.edit(), log.nextSerial()));
        } else {
            external.reapplyBefore(next.edit());
            timeline.reapply(next.changes(), timeline.append(next.edit(), false));
        }
        undoneOrRedone.emit();
        changed.emit();
        return true;
    }

    /** Commits the open gesture, if there is one. */
    public void commitOpen() {
        Gesture gesture = open;
        if (gesture == null) {
            return;
        }
        open = null;
        List<LoggedEdit> entries =
                log.all().filter(entry -> entry.edit == gesture.edit()).toList();
        entries.forEach(LoggedEdit::close);
        log.remove(entry -> entry.edit == gesture.edit() && entry.changes.isEmpty());
        LoggedEdit whole = new LoggedEdit(0, timeline.scene(), gesture.edit(), false, 0);
        entries.forEach(entry -> entry.changes.forEach(whole::add));
        if (whole.changes.isEmpty() && gesture.edit().effects.isEmpty()) {
            return;
        }
        redo.clear();
        gesture.edit().changesNothingSaved = whole.changes.isEmpty();
        external.attachTo(gesture.edit());
        if (whole.changes.isEmpty()) {
            // An edit with only side effects is still a step of undo.
            timeline.append(gesture.edit(), false);
        } else {
            committed.emit(whole.changes);
        }
        changed.emit();
    }

    /** The number of edits in the take that haven't been undone. */
    public long count() {
        return log.activeUpTo(Long.MAX_VALUE).stream()
                .map(entry -> entry.edit)
                .distinct()
                .count();
    }

    boolean isOpen(Gesture gesture) {
        if (open != null && !openScene.equals(timeline.scene())) {
            commitOpen();
        }
        return open == gesture;
    }

    void write(Edit edit, Address address, @Nullable Value value) {
        try {
            writer.write(
                    address,
                    value,
                    change -> log.entryFor(timeline.frame(), timeline.scene(), edit, false)
                            .add(change));
        } catch (BadValue invalid) {
            throw new BadInput(invalid.explain(address.describe(world)));
        }
    }

    /** Reverts the open gesture, if there is one. */
    public void cancelOpen() {
        if (open == null) {
            return;
        }
        Edit edit = open.edit();
        open = null;
        edit.reverseEffects.forEach(Runnable::run);
        timeline.revert(edit);
        changed.emit();
    }
}
