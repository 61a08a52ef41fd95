package dev.fermata.editor.app;

import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.workbench.Document;
import dev.fermata.runtime.workbench.Workbench;

/** Asks before a scene is left with anything that would be lost. */
record Leaving(Session session) {
    /** Goes on at once if there is nothing to lose, and never if the user cancels or a save fails. */
    void ask(Runnable then) {
        Workbench bench = session.bench();
        session.dialogs().commitTyping();
        boolean handEdits = !bench.playMode().offersSoFar().isEmpty();
        if (!handEdits) {
            askToSave(then);
            return;
        }
        session.dialogs()
                .ask(
                        "There are hand edits from a play",
                        "They aren't in the scene yet. Review them to choose which to keep.",
                        new Dialogs.Choice("Review", bench.signals().stop::emit),
                        new Dialogs.Choice("Discard them", () -> askToSave(then)));
    }

    private void askToSave(Runnable then) {
        Document document = session.bench().document();
        if (!document.isUnsaved()) {
            then.run();
            return;
        }
        session.dialogs()
                .ask(
                        "Save the changes to " + Folders.name(document.file()) + "?",
                        "They are lost if you don't.",
                        new Dialogs.Choice("Save", () -> FileActions.save(session, then)),
                        new Dialogs.Choice("Don't save", then));
    }
}
