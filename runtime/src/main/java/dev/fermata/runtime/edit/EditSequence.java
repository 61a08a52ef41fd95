package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The entries of an {@link EditLog}, sorted by frame, and within a frame in the order in which they were made. */
final class EditSequence {
    private final List<LoggedEdit> entries = new ArrayList<>();
    private final List<LoggedEdit> abandoned = new ArrayList<>();
    private long serial;

    /** A number above that of every entry so far, and below that of every later one. */
    long nextSerial() {
        return serial++;
    }

    LoggedEdit append(long frame, String scene, Edit edit, boolean reversal) {
        LoggedEdit entry = new LoggedEdit(frame, scene, edit, reversal, nextSerial());
        entries.add(endOf(frame), entry);
        return entry;
    }

    /** The frame's last entry if that belongs to the edit, and else a new one. */
    LoggedEdit entryFor(long frame, String scene, Edit edit, boolean reversal) {
        int end = endOf(frame);
        LoggedEdit last = end == 0 ? null : entries.get(end - 1);
        return last != null && last.edit == edit && last.frame == frame && last.reversal == reversal
                ? last
                : append(frame, scene, edit, reversal);
    }

    /** A view of the entries of these frames, both ends included. */
    List<LoggedEdit> in(long from, long to) {
        return entries.subList(endOf(from - 1), endOf(to));
    }

    Stream<LoggedEdit> all() {
        return entries.stream();
    }

    /** Removes entries, and returns them. */
    List<LoggedEdit> remove(Predicate<LoggedEdit> which) {
        List<LoggedEdit> removed = all().filter(which).toList();
        entries.removeIf(which);
        return removed;
    }

    /** The last entry at or before the frame that hasn't been undone by then. */
    Optional<LoggedEdit> latest(long frame, Predicate<LoggedEdit> filter) {
        Set<Edit> reversed = new HashSet<>();
        for (int i = endOf(frame) - 1; i >= 0; i--) {
            LoggedEdit entry = entries.get(i);
            if (entry.reversal) {
                reversed.add(entry.edit);
            } else if (!reversed.contains(entry.edit) && filter.test(entry)) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** Returns whether there were any. */
    boolean abandon(long from, long to) {
        List<LoggedEdit> range = in(from, to);
        boolean any = abandoned.addAll(range);
        range.clear();
        return any;
    }

    List<LoggedEdit> abandoned() {
        return withoutUndone(abandoned);
    }

    /** The entries up to this frame, without those of edits that have been undone by then. */
    List<LoggedEdit> activeUpTo(long frame) {
        return withoutUndone(in(0, frame));
    }

    /** An entry's changes, except where a newer edit in an earlier frame has set the same address. */
    Stream<Change> changesInForce(LoggedEdit entry) {
        // This is computed on demand, so undoing the newer edit restores the older change.
        Set<Address> superseded = in(0, entry.frame - 1).stream()
                .filter(earlier -> earlier.serial > entry.serial && earlier.scene.equals(entry.scene))
                .flatMap(earlier -> earlier.changes.stream())
                .map(Change::address)
                .collect(Collectors.toSet());
        return entry.changes.stream().filter(change -> !superseded.contains(change.address()));
    }

    private static List<LoggedEdit> withoutUndone(List<LoggedEdit> entries) {
        List<LoggedEdit> active = new ArrayList<>();
        for (LoggedEdit entry : entries) {
            if (entry.reversal) {
                active.removeIf(earlier -> earlier.edit == entry.edit);
            } else {
                active.add(entry);
            }
        }
        return active;
    }

    /** The index after the last entry at or before the frame. */
    private int endOf(long frame) {
        int end = entries.size();
        while (end > 0 && entries.get(end - 1).frame > frame) {
            end--;
        }
        return end;
    }
}
