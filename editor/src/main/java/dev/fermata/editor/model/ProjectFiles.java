package dev.fermata.editor.model;

import dev.fermata.runtime.assets.AssetEdits;
import dev.fermata.runtime.assets.AssetMoves;
import dev.fermata.runtime.assets.Trash;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.play.PlayMode;
import java.util.function.Supplier;

/** The changes to the project's files that are made from one document, and so go to its undo stack. */
public record ProjectFiles(AssetMoves moves, AssetEdits edits) {
    public static ProjectFiles of(PlayMode playMode, Trash trash) {
        Document document = playMode.document();
        Supplier<EditLog> undoLog = playMode.activeWorld()::undoLog;
        return new ProjectFiles(
                new AssetMoves(document.project(), document.tasks(), undoLog, FileTransaction.Faults.NONE),
                new AssetEdits(document.project(), trash, undoLog, FileTransaction.Faults.NONE));
    }
}
