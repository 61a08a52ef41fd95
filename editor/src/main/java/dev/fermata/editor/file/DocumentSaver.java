package dev.fermata.editor.file;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;

/** Saves the document to its own file, and asks first if that would overwrite another program's change. */
public record SceneSaver(Document document, Dialogs dialogs, Reporter reporter) {
    /** Runs the continuation only once the scene is saved. */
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
}
