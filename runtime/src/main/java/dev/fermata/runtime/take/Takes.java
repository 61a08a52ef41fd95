package dev.fermata.runtime.take;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.recording.RecordedFault;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Every take of a document's plays. They are numbered from 1 as they began, and outlast Stop. */
public final class Takes {
    /** Where a take left another. The two are the same up to this frame. */
    public record Branch(int take, long frame) {
        @Override
        public String toString() {
            return "from take " + take + " at frame " + frame;
        }
    }

    /** A take in the list. Its name is empty until the user gives one. */
    public record Entry(int number, String name, Optional<Branch> branch) {
        public String title() {
            return "Take " + number + (name.isEmpty() ? "" : ": " + name);
        }
    }

    /** The take that a play is on, and where its content comes from. */
    private record Current(int number, Supplier<Recording> content) {}

    private final List<Entry> entries = new ArrayList<>();

    /** The content of each take but the current one, by its number. */
    private final Map<Integer, Recording> stored = new HashMap<>();

    /** The takes that came of editing input and have been neither played on nor named. They are edited in place. */
    private final Set<Integer> drafts = new HashSet<>();

    /** The faults that takes were added with, by the take's number. */
    private final Map<Integer, RecordedFault> faults = new HashMap<>();

    private final Trigger changed = new Trigger();
    private @Nullable Current current;

    /** Emitted when a take has begun, has been named, or has become the current one or ceased to be. */
    public Trigger changed() {
        return changed;
    }

    public List<Entry> all() {
        return List.copyOf(entries);
    }

    public int count() {
        return entries.size();
    }

    /** Throws {@link BadInput} if there is no such take. */
    public Entry get(long number) {
        if (number < 1 || number > entries.size()) {
            throw new BadInput("there is no take " + number
                    + (entries.isEmpty() ? "; each play begins one" : "; the last is take " + entries.size()));
        }
        return entries.get((int) number - 1);
    }

    /** Empty while editing. */
    public Optional<Entry> current() {
        return Optional.ofNullable(current).map(take -> get(take.number()));
    }

    /** A take's input, hand edits, goals and markers, without checksums. It is the same object until those change. */
    public Recording content(Entry take) {
        return current != null && current.number() == take.number()
                ? current.content().get()
                : requireNonNull(stored.get(take.number()));
    }

    /** A take's content as a file should have it. One that was made of a fault still names that. */
    public Recording toSave(Entry take) {
        Recording content = content(take);
        return Optional.ofNullable(faults.get(take.number()))
                .map(content::withFault)
                .orElse(content);
    }

    /** Lists a take that no play is on. */
    public Entry add(String name, Recording content) {
        Entry take = append(name, Optional.empty());
        stored.put(take.number(), content);
        content.fault().ifPresent(fault -> faults.put(take.number(), fault));
        changed.emit();
        return take;
    }

    public void rename(Entry take, String name) {
        entries.set(take.number() - 1, new Entry(take.number(), name, take.branch()));
        drafts.remove(take.number());
        changed.emit();
    }

    /** Begins the take of a new play. */
    public void begin(Supplier<Recording> content) {
        enter(append("", Optional.empty()), content);
    }

    /** Stores the current take, if there is one, and makes this one current. */
    public void enter(Entry take, Supplier<Recording> content) {
        storeCurrent();
        stored.remove(take.number());
        current = new Current(take.number(), content);
        changed.emit();
    }

    /** Stores the current take with this content, and goes on in a new one that is the same up to the frame. */
    public void branch(Recording asItWas, long frame) {
        Current left = requireNonNull(current);
        stored.put(left.number(), asItWas);
        current = new Current(
                append("", Optional.of(new Branch(left.number(), frame))).number(), left.content());
        changed.emit();
    }

    /** Notes that the input has been edited. The first edit of a played take begins a new one. */
    public void noteEdit(Recording asItWas) {
        if (!drafts.contains(requireNonNull(current).number())) {
            branch(asItWas, 0);
            drafts.add(entries.size());
        }
        Entry draft = current().orElseThrow();
        Entry parent = get(draft.branch().orElseThrow().take());
        long shared = TakeComparison.firstDifference(content(parent), content(draft)).stream()
                .map(first -> Math.max(0, first - 1))
                .findFirst()
                .orElse(content(draft).frames());
        entries.set(
                draft.number() - 1,
                new Entry(draft.number(), draft.name(), Optional.of(new Branch(parent.number(), shared))));
        changed.emit();
    }

    /** Notes that the current take has got a frame of live input. */
    public void notePlayed() {
        drafts.remove(requireNonNull(current).number());
    }

    /** Replaces the content of each take that no play is on. */
    public void rewrite(UnaryOperator<Recording> change) {
        stored.replaceAll((number, content) -> change.apply(content));
    }

    /** Stores the current take as its play ends. */
    public void leave() {
        storeCurrent();
        current = null;
        changed.emit();
    }

    private void storeCurrent() {
        if (current != null) {
            stored.put(current.number(), current.content().get());
        }
    }

    private Entry append(String name, Optional<Branch> branch) {
        Entry take = new Entry(entries.size() + 1, name, branch);
        entries.add(take);
        return take;
    }
}
