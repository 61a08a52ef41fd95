package dev.fermata.runtime.edit;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The edits of an {@link EditLog} by their frames. A retake replays them, and an edit of the take moves them. */
public final class EditTimeline {
    private final World world;
    private final EditWriter writer;
    private final EditSequence log;
    private final Signal<Message> skipped;
    private final Trigger changed;

    EditTimeline(EditWriter writer, EditSequence log, Signal<Message> skipped, Trigger changed) {
        this.writer = writer;
        this.log = log;
        this.skipped = skipped;
        this.changed = changed;
        world = writer.world();
    }

    /** The frames that have edits, ascending. */
    public LongStream frames() {
        return log.all().mapToLong(entry -> entry.frame).distinct();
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
        carried.forEach(entry -> reapply(entry.changes, log.entryFor(frame(), scene(), entry.edit, entry.reversal)));
        if (!carried.isEmpty()) {
            changed.emit();
        }
    }

    /**
     * The changes that haven't been undone or superseded, in every frame of the take, oldest first.
     *
     * @param fromFiles chooses among the changes that the play has taken from other files
     */
    List<Change> activeChanges(String scene, Predicate<Change> fromFiles) {
        return log.activeUpTo(Long.MAX_VALUE).stream()
                .filter(entry -> entry.scene.equals(scene))
                .flatMap(entry ->
                        log.changesInForce(entry).filter(change -> !entry.edit.alreadySaved || fromFiles.test(change)))
                .toList();
    }

    /** The changes in abandoned frames, except those that were undone there. */
    List<Change> abandonedChanges(String scene) {
        return log.abandoned().stream()
                .filter(entry -> entry.scene.equals(scene) && !entry.edit.alreadySaved)
                .flatMap(entry -> entry.changes.stream())
                .toList();
    }

    /** Reverts an edit. Its entries in this frame are removed; earlier ones are reversed by a new entry here. */
    List<Change> revert(Edit edit) {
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

    void reapply(List<Change> changes, LoggedEdit entry) {
        changes.forEach(change -> tryWrite(change.address(), change.after(), entry::add));
        entry.close();
    }

    private void tryWrite(Address address, @Nullable Value value, Consumer<Change> changed) {
        writer.tryWrite(address, value, changed)
                .ifPresent(reason -> skipped.emit(Message.warning("a hand edit was skipped: " + reason)));
    }

    LoggedEdit append(Edit edit, boolean reversal) {
        return log.append(frame(), scene(), edit, reversal);
    }

    long frame() {
        return world.global(Clock.TYPE).frame();
    }

    String scene() {
        return world.global(Components.LOADED).file();
    }
}
