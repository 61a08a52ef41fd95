package dev.fermata.runtime.document;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Keeps the prefab instances of a document's authored world up to date with their prefabs' files. */
public final class AuthoredInstances {
    private final EditableWorld editable;
    private final Supplier<Path> file;
    private final Consumer<Message> messages;
    private final PrefabLibrary prefabs;
    private final Set<Message> mergeNotes = new LinkedHashSet<>();
    private List<Message> problems = List.of();
    private boolean playing;

    AuthoredInstances(EditableWorld editable, PrefabLibrary shared, Supplier<Path> file, Consumer<Message> messages) {
        this.editable = editable;
        this.file = file;
        this.messages = messages;
        prefabs = shared.reportingTo(this::reportMerge);
    }

    public void update() {
        List<Message> reported = problems;
        problems = prefabs.update(editable);
        problems.stream().filter(problem -> !reported.contains(problem)).forEach(messages);
    }

    /** While the document is played, its play decides when the instances follow their prefabs. */
    public void setPlaying(boolean playing) {
        this.playing = playing;
        if (playing) {
            prefabs.forgetApplies();
        }
    }

    /** What changes to prefabs have done to the scene since its file was last read or written. */
    public List<Message> mergeNotes() {
        return List.copyOf(mergeNotes);
    }

    void updateUnlessPlaying() {
        if (!playing) {
            update();
        }
    }

    void forgetMergeNotes() {
        mergeNotes.clear();
    }

    /** Why prefabs couldn't be read at the last update. */
    List<Message> problems() {
        return problems;
    }

    PrefabLibrary prefabs() {
        return prefabs;
    }

    /** The note is also kept, because nobody listens yet while the scene opens. */
    private void reportMerge(Message note) {
        Message placed = note.at(file.get(), 0);
        mergeNotes.add(placed);
        messages.accept(placed);
    }
}
