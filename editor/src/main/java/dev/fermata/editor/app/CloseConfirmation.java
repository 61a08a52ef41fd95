package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks before a scene is left with anything that would be lost. */
record CloseConfirmation(Session session) {
    /** Goes on at once if there is nothing to lose, and never if the user cancels or a save fails. */
    void ask(Runnable then) {
        session.dialogs().commitTyping();
        Set<Path> drafts = session.scriptDesk().drafts().keySet();
        if (drafts.isEmpty()) {
            askOfHandEdits(then);
        } else {
            session.dialogs()
                    .ask(
                            "Some typing in scripts couldn't be saved",
                            drafts.stream().map(Folders::name).collect(Collectors.joining(", ")),
                            new Dialogs.Choice(
                                    "Show it",
                                    () -> session.scriptDesk()
                                            .open(drafts.iterator().next(), 0)),
                            new Dialogs.Choice("Discard it", () -> askOfHandEdits(then)));
        }
    }

    private void askOfHandEdits(Runnable then) {
        Workbench bench = session.bench();
        boolean handEdits =
                !bench.playMode().pendingEdits().includingCurrentPlay().isEmpty();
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
                        new Dialogs.Choice("Save", () -> FileCommands.save(session, then)),
                        new Dialogs.Choice("Don't save", then));
    }
}
