package dev.fermata.editor.file;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.cli.GameExport;
import dev.fermata.runtime.cli.Installation;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Asks where the exported game should go, and writes it in the background. */
record GameExportForm(Document document, SceneSaver saver, Dialogs dialogs, Desktop desktop, Reporter reporter) {
    private record Exported(Path launcher, List<Message> warnings) {}

    void show() {
        Project project = document.project().folder();
        Path home = Path.of(System.getProperty("user.home"));
        String name = Folders.name(project.root()) + " export";
        FolderField folder =
                new FolderField(desktop, "export-folder", home, parent -> Folders.unusedPath(parent.resolve(name)));
        Path scene = Folders.name(document.file()).endsWith(Project.PREFAB_ENDING)
                        || !project.settings().main().isEmpty()
                ? Project.sceneFor(project.root())
                : document.file();
        VBox form = new VBox(
                8,
                new Label("Into a new or empty folder"),
                folder,
                Widgets.hint("The game starts in " + project.relative(scene) + ". Unsaved edits are saved first."));
        dialogs.form("Export game", form, "Export", () -> {
            GameExport export = new GameExport(Installation.running(), scene, folder.folder(home));
            export.checkFolder();
            // This waits until the sheet has closed, since saving may ask a question of its own.
            Platform.runLater(() -> start(export));
        });
    }

    private void start(GameExport export) {
        Runnable write = () -> document.tasks()
                .start(
                        "Exporting the game",
                        () -> new Exported(export.write(), ProjectCheck.warnings(export.scene())),
                        this::report);
        if (document.isUnsaved()) {
            saver.save(write);
        } else {
            write.run();
        }
    }

    private void report(Exported exported) {
        exported.warnings().forEach(reporter::report);
        Path launcher = exported.launcher();
        reporter.report(Message.info("exported the game; to play it, run " + launcher));
        PopUps.notification(
                dialogs,
                "The game is exported",
                "Click here to show its folder.",
                () -> reporter.attempt(() -> desktop.open(requireNonNull(launcher.getParent()))));
    }
}
