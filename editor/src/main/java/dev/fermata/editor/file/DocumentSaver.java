package dev.fermata.editor.file;

import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Saves the document to its own file, and asks first if that would overwrite another program's change. */
public record DocumentSaver(Document document, Dialogs dialogs, Reporter reporter) {
    /** Runs the continuation only once the document is saved. */
    public void save(Runnable then) {
        Runnable save = () -> reporter.attempt(() -> {
            document.save();
            then.run();
        });
        dialogs.commitTyping();
        if (document.hasConflict()) {
            dialogs.ask(
                    "Overwrite " + Folders.name(document.file()) + "?",
                    "Another program has changed it since it was opened, and those changes would be lost.",
                    new Dialogs.Choice("Overwrite", save));
        } else {
            save.run();
        }
    }

    /**
     * Saves every open document, and runs the continuation only once all are saved. A file that can't be written doesn't
     * keep the others from being saved. Those that need a question come last.
     */
    void saveAll(OpenDocuments documents, Runnable then) {
        dialogs.commitTyping();
        Map<Boolean, List<Document>> byConflict = documents.all().stream()
                .filter(Document::isUnsaved)
                .collect(Collectors.partitioningBy(Document::hasConflict));
        boolean failed = false;
        for (Document each : byConflict.getOrDefault(false, List.of())) {
            reporter.attempt(each::save);
            failed |= each.isUnsaved();
        }
        saveInTurn(byConflict.getOrDefault(true, List.of()), failed ? () -> {} : then);
    }

    private void saveInTurn(List<Document> rest, Runnable then) {
        if (rest.isEmpty()) {
            then.run();
        } else {
            new DocumentSaver(rest.get(0), dialogs, reporter)
                    .save(() -> saveInTurn(rest.subList(1, rest.size()), then));
        }
    }
}
