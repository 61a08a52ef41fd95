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
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A world's hand edits, ordered by frame. It is the undo stack. In a play it is also the list of edits that a retake
 * replays and that Stop offers to keep. The authored scene is always at frame 0, so there it is a plain stack.
 */
public final class EditLog {
    private record Undone(Edit edit, List<Change> changes) {}

    private final World world;
    private final EditWriter writer;
    private final ExternalChanges external;
    private final Trigger changed = new Trigger();
    private final Trigger undoneOrRedone = new Trigger();
    private final Signal<Message> skipped = new Signal<>();
    private final Signal<List<Change>> committed = new Signal<>();

    /** Sorted by frame, and within a frame in the order in which the edits were made. */
    private final List<LoggedEdit> log = new ArrayList<>();

    private final List<LoggedEdit> abandoned = new ArrayList<>();
    private final Deque<Undone> redo = new ArrayDeque<>();
    private @Nullable Gesture open;
    private String openScene = "";
    private long serial;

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

    /** The edit that undo would revert: this scene's latest one at or before the playhead. */
    public Optional<Edit> latest() {
        return latest(edit -> true);
    }

    /** The latest edit that changed the scene or a file. It marks the undo position of a save. */
    public Optional<Edit> latestToSave() {
        return latest(edit -> !edit.changesNothingSaved);
    }

    private Optional<Edit> latest(Predicate<Edit> filter) {
        Set<Edit> reversed = new HashSet<>();
        for (int i = endOf(frame()) - 1; i >= 0; i--) {
            LoggedEdit entry = log.get(i);
            if (entry.reversal) {
                reversed.add(entry.edit);
            } else if (!reversed.contains(entry.edit) && filter.test(entry.edit) && entry.scene.equals(scene())) {
                return Optional.of(entry.edit);
            }
        }
        return Optional.empty();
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
        external.revert();
        redo.push(new Undone(edit, revert(edit)));
        external.detachFrom(edit);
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
        external.reapplyBefore(next.edit());
        LoggedEdit entry = append(next.edit(), false);
        next.changes().forEach(change -> tryWrite(change.address(), change.after(), entry::add));
        entry.close();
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
                log.stream().filter(entry -> entry.edit == gesture.edit()).toList();
        entries.forEach(LoggedEdit::close);
        log.removeIf(entry -> entry.edit == gesture.edit() && entry.changes.isEmpty());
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
        for (LoggedEdit entry : log.subList(endOf(frame - 1), endOf(frame))) {
            if (!entry.scene.equals(scene())) {
                skipped.emit(Message.warning("a hand edit was skipped: its scene isn't running in frame " + frame));
                continue;
            }
            List<Change> planned = List.copyOf(entry.changes);
            Set<Address> superseded = supersededIn(entry);
            entry.changes.clear();
            for (Change change : planned) {
                int before = entry.changes.size();
                if (!superseded.contains(change.address())) {
                    tryWrite(change.address(), change.after(), entry.changes::add);
                    // A change with no effect in this take is kept, since it may have one in the next.
                    if (entry.changes.size() == before) {
                        entry.changes.add(new Change(change.address(), change.after(), change.after()));
                    }
                }
            }
        }
    }

    /** The changes that {@link #replay} would make in these frames, both ends included. */
    public List<PlannedEdit> planned(long from, long to) {
        return log.subList(endOf(from - 1), endOf(to)).stream()
                .flatMap(entry -> {
                    Set<Address> superseded = supersededIn(entry);
                    return entry.changes.stream()
                            .filter(change -> !superseded.contains(change.address()))
                            .map(change -> new PlannedEdit(entry.frame, entry.scene, change.address(), change.after()));
                })
                .toList();
    }

    /** Loads a recording's edits, sorted by frame, for {@link #replay}. The log must be empty. */
    public void plan(List<PlannedEdit> edits) {
        for (PlannedEdit edit : edits) {
            if (log.isEmpty() || log.get(log.size() - 1).frame != edit.frame()) {
                log.add(new LoggedEdit(edit.frame(), edit.scene(), new Edit("Recorded edit"), false, serial++));
            }
            log.get(log.size() - 1).changes.add(new Change(edit.address(), edit.value(), edit.value()));
        }
    }

    /** Removes the edits of these frames, both ends included, from the take. Stop still offers to keep them. */
    public void abandon(long from, long to) {
        List<LoggedEdit> range = log.subList(endOf(from - 1), endOf(to));
        if (abandoned.addAll(range)) {
            range.clear();
            changed.emit();
        }
    }

    /** The number of edits in the take that haven't been undone. */
    public long count() {
        return withoutUndone(log).stream().map(entry -> entry.edit).distinct().count();
    }

    /** The frames that have edits, ascending. */
    public LongStream frames() {
        return log.stream().mapToLong(entry -> entry.frame).distinct();
    }

    /** The changes that haven't been undone or superseded, in every frame of the take, oldest first. */
    List<Change> activeChanges(String scene) {
        return withoutUndone(log).stream()
                .filter(entry -> entry.scene.equals(scene))
                .flatMap(entry -> {
                    Set<Address> superseded = supersededIn(entry);
                    return entry.changes.stream().filter(change -> !superseded.contains(change.address()));
                })
                .toList();
    }

    /** The changes in abandoned frames, except those that were undone there. */
    List<Change> abandonedChanges(String scene) {
        return withoutUndone(abandoned).stream()
                .filter(entry -> entry.scene.equals(scene))
                .flatMap(entry -> entry.changes.stream())
                .toList();
    }

    boolean hasChanges(Edit edit) {
        return log.stream().anyMatch(entry -> entry.edit == edit && !entry.changes.isEmpty());
    }

    boolean isOpen(Gesture gesture) {
        if (open != null && !openScene.equals(scene())) {
            commitOpen();
        }
        return open == gesture;
    }

    void write(Edit edit, Address address, @Nullable Value value) {
        try {
            writer.write(address, value, change -> {
                int end = endOf(frame());
                LoggedEdit last = end == 0 ? null : log.get(end - 1);
                (last != null && last.edit == edit && last.frame == frame() ? last : append(edit, false)).add(change);
            });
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
        List<LoggedEdit> entries = withoutUndone(log.subList(0, endOf(frame()))).stream()
                .filter(entry -> entry.edit == edit)
                .toList();
        log.removeIf(entry -> entry.frame == frame() && entries.contains(entry));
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

    private static List<LoggedEdit> withoutUndone(List<LoggedEdit> entries) {
        List<LoggedEdit> activeChanges = new ArrayList<>();
        for (LoggedEdit entry : entries) {
            if (entry.reversal) {
                activeChanges.removeIf(earlier -> earlier.edit == entry.edit);
            } else {
                activeChanges.add(entry);
            }
        }
        return activeChanges;
    }

    /**
     * The addresses that newer edits in earlier frames have set. This is computed on demand, so undoing such an edit
     * restores the older change.
     */
    private Set<Address> supersededIn(LoggedEdit entry) {
        return log.subList(0, endOf(entry.frame - 1)).stream()
                .filter(earlier -> earlier.serial > entry.serial && earlier.scene.equals(entry.scene))
                .flatMap(earlier -> earlier.changes.stream())
                .map(Change::address)
                .collect(Collectors.toSet());
    }

    private void tryWrite(Address address, @Nullable Value value, Consumer<Change> changed) {
        writer.tryWrite(address, value, changed)
                .ifPresent(reason -> skipped.emit(Message.warning("a hand edit was skipped: " + reason)));
    }

    private LoggedEdit append(Edit edit, boolean reversal) {
        LoggedEdit entry = new LoggedEdit(frame(), scene(), edit, reversal, serial++);
        log.add(endOf(entry.frame), entry);
        return entry;
    }

    /** The index after the last entry at or before the frame. */
    private int endOf(long frame) {
        int end = log.size();
        while (end > 0 && log.get(end - 1).frame > frame) {
            end--;
        }
        return end;
    }

    private long frame() {
        return world.global(Clock.TYPE).frame();
    }

    private String scene() {
        return world.global(Components.LOADED).file();
    }
}
