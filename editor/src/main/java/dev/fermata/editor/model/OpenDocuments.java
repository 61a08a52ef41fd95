package dev.fermata.editor.model;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The documents of the project that have a tab, and the one of them that the panels show. */
public final class OpenDocuments {
    private final List<Document> all = new ArrayList<>();
    private final Trigger changed = new Trigger();

    /** Emitted when a document has been opened, closed or made the active one. */
    public Trigger changed() {
        return changed;
    }

    /** The active one is first, and the others follow in the order of their last use. */
    public List<Document> all() {
        return List.copyOf(all);
    }

    public Optional<Document> find(Path file) {
        Path wanted = file.toAbsolutePath().normalize();
        return all.stream().filter(document -> document.file().equals(wanted)).findFirst();
    }

    public boolean isActive(Document document) {
        return all.indexOf(document) == 0;
    }

    /** The document stays in the list until it is closed. */
    public void add(Document document) {
        all.add(document);
        document.closed().connect(() -> {
            all.remove(document);
            changed.emit();
        });
        changed.emit();
    }

    public void activate(Document document) {
        all.remove(document);
        all.add(0, document);
        changed.emit();
    }
}
