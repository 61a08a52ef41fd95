package dev.fermata.editor.file;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks before a scene is left with anything that would be lost. */
public record CloseConfirmation(PlayMode playMode, OpenScripts openScripts, DocumentSaver saver, Dialogs dialogs) {
    /** Whether closing would lose anything. */
    public boolean isNeeded() {
        return !openScripts.drafts().isEmpty()
                || !playMode.pendingEdits().includingCurrentPlay().isEmpty()
                || playMode.document().isUnsaved();
    }

    /** Runs the continuation at once if there is nothing to lose. It never runs if the user cancels or a save fails. */
    public void ask(Runnable then) {
        dialogs.commitTyping();
        Set<Path> drafts = openScripts.drafts().keySet();
        if (drafts.isEmpty()) {
            askAboutHandEdits(then);
        } else {
            dialogs.ask(
                    "Some typing in scripts couldn't be saved",
                    drafts.stream().map(Folders::name).collect(Collectors.joining(", ")),
                    new Dialogs.Choice(
                            "Show it", () -> openScripts.open(drafts.iterator().next(), 0)),
                    new Dialogs.Choice("Discard it", () -> askAboutHandEdits(then)));
        }
    }

    private void askAboutHandEdits(Runnable then) {
        boolean handEdits = !playMode.pendingEdits().includingCurrentPlay().isEmpty();
        if (!handEdits) {
            askToSave(then);
            return;
        }
        dialogs.ask(
                "You made changes during a play",
                "They aren't in the scene yet. Review them to choose which to keep.",
                new Dialogs.Choice("Review", playMode.signals().stop::emit),
                new Dialogs.Choice("Discard them", () -> askToSave(then)));
    }

    private void askToSave(Runnable then) {
        Document document = playMode.document();
        if (!document.isUnsaved()) {
            then.run();
            return;
        }
        dialogs.ask(
                "Save the changes to " + Folders.name(document.file()) + "?",
                "They are lost if you don't.",
                new Dialogs.Choice("Save", () -> saver.save(then)),
                new Dialogs.Choice("Don't save", then));
    }
}
