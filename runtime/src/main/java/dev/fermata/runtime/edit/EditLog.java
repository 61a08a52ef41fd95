package dev.fermata.runtime.edit;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's hand edits, ordered by frame. It is the undo stack. In a play it is also the list of edits that a retake
 * replays and that Stop offers to keep. The authored scene is always at frame 0, so there it is a plain stack.
 */
public final class EditLog {
    private record Undone(Edit edit, List<Change> changes) {}

    /** An edit of the take as a whole or of the project. It belongs to no frame, so undo finds it from any. */
    private record OutsideFrames(Edit edit, long serial) {}

    private final World world;
    private final EditWriter writer;
    private final ExternalChanges external;
    private final Trigger changed = new Trigger();
    private final Trigger undoneOrRedone = new Trigger();
    private final Signal<Message> skipped = new Signal<>();
    private final Signal<List<Change>> committed = new Signal<>();

    private final EditSequence log = new EditSequence();

    /** Newest first. */
    private final Deque<OutsideFrames> outsideFrames = new ArrayDeque<>();

    private final Deque<Undone> redo = new ArrayDeque<>();
    private @Nullable Gesture open;
    private String openScene = "";

    EditLog(World world) {
        this.world = world;
        writer = new EditWriter(world);
        external = new ExternalChanges(writer);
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
        commitOpen();
        openScene = scene();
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
        Edit edit = new Edit(label);
        edit.ofProject = true;
        addOutsideFrames(edit, redoChange, undoChange);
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

    /** The latest edit that changed the scene or a file. It marks the undo position of a save. */
    public Optional<Edit> latestToSave() {
        return latest(edit -> !edit.changesNothingSaved).map(entry -> entry.edit);
    }

    private Optional<LoggedEdit> latest(Predicate<Edit> filter) {
        return log.latest(frame(), entry -> filter.test(entry.edit) && entry.scene.equals(scene()));
    }

    public Optional<Edit> nextRedo() {
        return Optional.ofNullable(redo.peek()).map(Undone::edit);
    }

    /** Undoes the latest edit. Returns false if there is none. */
    public boolean undo() {
        commitOpen();
        Optional<Edit> latest = latest();
        if (latest.isEmpty()) {
            return false;
        }
        Edit edit = latest.get();
        // Files go first, so that a failed write leaves the world unchanged.
        edit.reverseEffects.forEach(Runnable::run);
        if (edit.isOutsideFrames()) {
            redo.push(new Undone(outsideFrames.pop().edit(), List.of()));
        } else {
            external.revert();
            redo.push(new Undone(edit, revert(edit)));
            external.detachFrom(edit);
        }
        undoneOrRedone.emit();
        changed.emit();
        return true;
    }

    /** Redoes the last undone edit. Returns false if there is none. */
    public boolean redo() {
        commitOpen();
        Undone next = redo.peek();
        if (next == null) {
            return false;
        }
        next.edit().effects.forEach(Runnable::run);
        redo.pop();
        if (next.edit().isOutsideFrames()) {
            outsideFrames.push(new OutsideFrames(next.edit(), log.nextSerial()));
        } else {
            external.reapplyBefore(next.edit());
            rewrite(next.changes(), append(next.edit(), false));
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
        LoggedEdit whole = new LoggedEdit(0, scene(), gesture.edit(), false, 0);
        entries.forEach(entry -> entry.changes.forEach(whole::add));
        if (whole.changes.isEmpty() && gesture.edit().effects.isEmpty()) {
            return;
        }
        redo.clear();
        external.attachTo(gesture.edit());
        if (whole.changes.isEmpty()) {
            // An edit with only side effects is still a step of undo.
            append(gesture.edit(), false);
        } else {
            committed.emit(whole.changes);
        }
        changed.emit();
    }

    /** Applies this frame's edits again. It skips a change if a newer edit in an earlier frame set the same address. */
    public void replay() {
        long frame = frame();
        for (LoggedEdit entry : log.in(frame, frame)) {
            if (!entry.scene.equals(scene())) {
                skipped.emit(Message.warning("a hand edit was skipped: its scene isn't running in frame " + frame));
                continue;
            }
            List<Change> planned = log.changesInForce(entry).toList();
            entry.changes.clear();
            for (Change change : planned) {
                int before = entry.changes.size();
                tryWrite(change.address(), change.after(), entry.changes::add);
                // A change with no effect in this take is kept, since it may have one in the next.
                if (entry.changes.size() == before) {
                    entry.changes.add(new Change(change.address(), change.after(), change.after()));
                }
            }
        }
    }

    /** The changes that {@link #replay} would make in these frames, both ends included. */
    public List<PlannedEdit> planned(long from, long to) {
        return log.in(from, to).stream()
                .flatMap(entry -> log.changesInForce(entry)
                        .map(change -> new PlannedEdit(entry.frame, entry.scene, change.address(), change.after())))
                .toList();
    }

    /** Loads a take's edits, sorted by frame, for {@link #replay}. The log must have none in or after their frames. */
    public void plan(List<PlannedEdit> edits) {
        LoggedEdit entry = null;
        for (PlannedEdit edit : edits) {
            if (entry == null || entry.frame != edit.frame()) {
                entry = log.append(edit.frame(), edit.scene(), new Edit("Recorded edit"), false);
            }
            entry.changes.add(new Change(edit.address(), edit.value(), edit.value()));
        }
        changed.emit();
    }

    /** Removes the edits of these frames, both ends included, from the take. Stop still offers to keep them. */
    public void abandon(long from, long to) {
        if (log.abandon(from, to)) {
            changed.emit();
        }
    }

    /** Moves the edits from this frame on, when frames are inserted or deleted before them. */
    public void shift(long from, long frames) {
        log.in(from, Long.MAX_VALUE).forEach(entry -> entry.frame += frames);
        changed.emit();
    }

    /** A mark for {@link #carryBack}, between the edits so far and those to come. */
    public long mark() {
        return log.nextSerial();
    }

    /** Rewinds, and moves the edits that were made since the mark to the frame that then shows. A drag goes on. */
    public void carryBack(long mark, Runnable rewind) {
        long from = frame();
        rewind.run();
        List<LoggedEdit> carried = log.remove(entry ->
                entry.serial > mark && entry.frame > frame() && entry.frame <= from && entry.scene.equals(scene()));
        carried.forEach(entry -> rewrite(entry.changes, log.entryFor(frame(), scene(), entry.edit, entry.reversal)));
        if (!carried.isEmpty()) {
            changed.emit();
        }
    }

    /** The number of edits in the take that haven't been undone. */
    public long count() {
        return log.activeUpTo(Long.MAX_VALUE).stream()
                .map(entry -> entry.edit)
                .distinct()
                .count();
    }

    /** The frames that have edits, ascending. */
    public LongStream frames() {
        return log.all().mapToLong(entry -> entry.frame).distinct();
    }

    /** The changes that haven't been undone or superseded, in every frame of the take, oldest first. */
    List<Change> activeChanges(String scene) {
        return log.activeUpTo(Long.MAX_VALUE).stream()
                .filter(entry -> entry.scene.equals(scene) && !entry.edit.alreadySaved)
                .flatMap(log::changesInForce)
                .toList();
    }

    /** The changes in abandoned frames, except those that were undone there. */
    List<Change> abandonedChanges(String scene) {
        return log.abandoned().stream()
                .filter(entry -> entry.scene.equals(scene) && !entry.edit.alreadySaved)
                .flatMap(entry -> entry.changes.stream())
                .toList();
    }

    boolean hasChanges(Edit edit) {
        return log.all().anyMatch(entry -> entry.edit == edit && !entry.changes.isEmpty());
    }

    boolean isOpen(Gesture gesture) {
        if (open != null && !openScene.equals(scene())) {
            commitOpen();
        }
        return open == gesture;
    }

    void write(Edit edit, Address address, @Nullable Value value) {
        try {
            writer.write(
                    address,
                    value,
                    change -> log.entryFor(frame(), scene(), edit, false).add(change));
        } catch (BadValue invalid) {
            throw new BadInput(invalid.explain(address.describe(world)));
        }
    }

    void cancelOpen() {
        Edit edit = requireNonNull(open).edit();
        open = null;
        edit.reverseEffects.forEach(Runnable::run);
        revert(edit);
        changed.emit();
    }

    /** Reverts an edit. Its entries in this frame are removed; earlier ones are reversed by a new entry here. */
    private List<Change> revert(Edit edit) {
        List<LoggedEdit> entries = log.activeUpTo(frame()).stream()
                .filter(entry -> entry.edit == edit)
                .toList();
        log.remove(entry -> entry.frame == frame() && entries.contains(entry));
        LoggedEdit reversal = entries.isEmpty() || entries.get(0).frame == frame() ? null : append(edit, true);
        List<Change> changes =
                entries.stream().flatMap(entry -> entry.changes.stream()).toList();
        for (int i = changes.size() - 1; i >= 0; i--) {
            Change change = changes.get(i);
            if (change.hasEffect()) {
                tryWrite(change.address(), change.before(), reversal == null ? unlogged -> {} : reversal::add);
            }
        }
        return changes;
    }

    private void rewrite(List<Change> changes, LoggedEdit entry) {
        changes.forEach(change -> tryWrite(change.address(), change.after(), entry::add));
        entry.close();
    }

    private void tryWrite(Address address, @Nullable Value value, Consumer<Change> changed) {
        writer.tryWrite(address, value, changed)
                .ifPresent(reason -> skipped.emit(Message.warning("a hand edit was skipped: " + reason)));
    }

    private LoggedEdit append(Edit edit, boolean reversal) {
        return log.append(frame(), scene(), edit, reversal);
    }

    private long frame() {
        return world.global(Clock.TYPE).frame();
    }

    private String scene() {
        return world.global(Components.LOADED).file();
    }
}
