package dev.fermata.runtime.play;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.KeepableEditWriter;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.project.ParsedScene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The hand edits of ended plays. They wait, through later plays too, until the user keeps or discards them. */
public final class PendingEdits {
    private final Document document;
    private final Supplier<Optional<Play>> current;
    private final Trigger changed = new Trigger();
    private List<KeepableEdit> pending = List.of();

    PendingEdits(Document document, Supplier<Optional<Play>> current) {
        this.document = document;
        this.current = current;
    }

    public List<KeepableEdit> all() {
        return pending;
    }

    /** Emitted when {@link #all} has changed. */
    public Trigger changed() {
        return changed;
    }

    /** What would be pending if the current play ended now. */
    public List<KeepableEdit> includingCurrentPlay() {
        return current.get().map(play -> merged(pending, play.handEdits())).orElse(pending);
    }

    /** Applies the chosen edits to the authored scene as one step of undo. The others stay pending. */
    public void keep(Predicate<KeepableEdit> chosen) {
        document.editable().edits().perform(KeepableEditWriter.LABEL, gesture -> write(gesture, chosen));
        set(pending.stream().filter(chosen.negate()).toList());
        document.instances().update();
    }

    /** Keeps the chosen edits and discards the others. Undo makes them all pending again. */
    public void keepOnly(Predicate<KeepableEdit> chosen) {
        List<KeepableEdit> decided = pending;
        String label = decided.stream().anyMatch(chosen) ? KeepableEditWriter.LABEL : "Discard edits from play";
        document.editable().edits().perform(label, gesture -> {
            write(gesture, chosen);
            gesture.alsoDo(
                    () -> set(pending.stream()
                            .filter(edit -> !decided.contains(edit))
                            .toList()),
                    () -> set(merged(decided, pending)));
        });
        document.instances().update();
    }

    void addFrom(Play ended) {
        set(merged(pending, ended.handEdits()));
    }

    void relink(Relinker relinker) {
        set(pending.stream()
                .map(edit -> edit.rewritten(relinker::pathOf, change -> relinker.rewrite(document.file(), change)))
                .toList());
    }

    private void set(List<KeepableEdit> next) {
        pending = next;
        changed.emit();
    }

    /** A later edit takes the place of an earlier one of the same thing. */
    private static List<KeepableEdit> merged(List<KeepableEdit> earlier, List<KeepableEdit> later) {
        Set<Object> replaced = later.stream().map(KeepableEdit::key).collect(Collectors.toSet());
        return Stream.concat(earlier.stream().filter(old -> !replaced.contains(old.key())), later.stream())
                .toList();
    }

    private void write(Gesture gesture, Predicate<KeepableEdit> chosen) {
        pending.stream()
                .filter(chosen)
                .collect(Collectors.groupingBy(KeepableEdit::scene, TreeMap::new, Collectors.toList()))
                .forEach((scene, kept) -> {
                    if (scene.isEmpty()) {
                        new KeepableEditWriter(gesture, document.editable().world())
                                .write(kept)
                                .forEach(document.messages()::emit);
                    } else {
                        writeToOtherScene(gesture, scene, kept);
                    }
                });
    }

    /** A scene that the game loaded is saved at once. Undo puts its file back. */
    private void writeToOtherScene(Gesture gesture, String scene, List<KeepableEdit> kept) {
        ParsedScene other = document.project().readScene(scene);
        Path file = other.file();
        String before = TextFile.read(file);
        KeepableEditWriter.keep(other.editable(), kept).forEach(document.messages()::emit);
        // A kept instance gets its base.
        document.project().prefabs().update(other.editable());
        other.checkFits(file);
        String after = other.text();
        gesture.alsoWrite(file, () -> SafeFile.write(file, after), () -> SafeFile.write(file, before));
    }
}
