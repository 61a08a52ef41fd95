package dev.fermata.editor.panel.world;

import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Components;

/** Warns when a play enters a level whose tab has unsaved edits, since the game reads that level's file. */
final class UnsavedLevels {
    private final ActiveWorld world;
    private final OpenDocuments documents;
    private final Project project;
    private final Reporter reporter;
    private String entered = "";

    UnsavedLevels(ActiveWorld world, OpenDocuments documents, Project project, Reporter reporter) {
        this.world = world;
        this.documents = documents;
        this.project = project;
        this.reporter = reporter;
    }

    void check() {
        String scene = world.editable().world().global(Components.LOADED).file();
        if (!scene.equals(entered) && !scene.isEmpty()) {
            documents
                    .find(project.resolve(scene))
                    .filter(Document::isUnsaved)
                    .ifPresent(level -> reporter.report(
                            Message.warning("it plays without its unsaved edits; save it, and play again")
                                    .at(level.file(), 0)));
        }
        entered = scene;
    }
}
