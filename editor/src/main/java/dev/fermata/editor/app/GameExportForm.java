package dev.fermata.editor.app;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cli.GameExport;
import dev.fermata.runtime.cli.Installation;
import dev.fermata.runtime.document.ProjectCheck;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Asks where the exported game should go, and writes it in the background. */
record GameExportForm(Session session) {
    private record Exported(Path launcher, List<Message> warnings) {}

    void show() {
        Project project = session.bench().project();
        Path home = Path.of(System.getProperty("user.home"));
        String name = Folders.name(project.root()) + " export";
        FolderField folder = new FolderField(
                session.desktop(), "export-folder", home, parent -> Folders.unused(parent.resolve(name)));
        Path scene = Folders.name(session.bench().document().file()).endsWith(Project.PREFAB_ENDING)
                        || !project.settings().main().isEmpty()
                ? Project.sceneFor(project.root())
                : session.bench().document().file();
        VBox form = new VBox(
                8,
                new Label("Into a new or empty folder"),
                folder,
                Widgets.hint("The game starts in " + project.relative(scene) + ". Unsaved edits are saved first."));
        session.dialogs().form("Export game", form, "Export", () -> {
            GameExport export = new GameExport(Installation.running(), scene, folder.folder(home));
            export.checkFolder();
            // Once this sheet has closed, since saving may have a question of its own.
            Platform.runLater(() -> start(export));
        });
    }

    private void start(GameExport export) {
        Runnable write = () -> session.chores()
                .start(
                        "Exporting the game",
                        () -> new Exported(export.write(), ProjectCheck.warnings(export.scene())),
                        this::tellOf);
        if (session.bench().document().isUnsaved()) {
            FileCommands.save(session, write);
        } else {
            write.run();
        }
    }

    private void tellOf(Exported exported) {
        exported.warnings().forEach(session.bench().messages()::emit);
        Path launcher = exported.launcher();
        session.bench().messages().emit(Message.info("exported the game; to play it, run " + launcher));
        PopUps.notification(
                session.dialogs(),
                "The game is exported",
                "Click here to show its folder.",
                () -> session.attempt(() -> session.desktop().open(requireNonNull(launcher.getParent()))));
    }
}
