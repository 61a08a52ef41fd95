package dev.fermata.editor.file;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.pack.GameExport;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Asks what the exported game is for and where it should go, and writes it in the background. */
record GameExportForm(Document document, OpenDocuments documents, Dialogs dialogs, Desktop desktop, Reporter reporter) {
    private record Exported(Path result, List<Message> notes) {}

    void show() {
        Path home = Path.of(System.getProperty("user.home"));
        GameExportModel model = new GameExportModel(document);
        ChoiceBox<GameExportModel.Kind> kind = new ChoiceBox<>(FXCollections.observableList(GameExportModel.kinds()));
        kind.setId("export-kind");
        kind.setValue(kind.getItems().get(0));
        FolderField destination =
                new FolderField(desktop, "export-folder", home, parent -> model.destinationIn(parent, kind.getValue()));
        kind.valueProperty()
                .subscribe((was, chosen) ->
                        destination.setFolder(model.destinationBeside(destination.folder(home), chosen)));
        FolderField java = FolderField.optional(desktop, "export-java", home, "None: players need their own Java");
        GridPane grid = Widgets.styled(new GridPane(), "form");
        grid.addRow(0, Widgets.label("Make", "field-label"), kind);
        grid.addRow(1, Widgets.label("At", "field-label"), destination);
        grid.addRow(2, Widgets.label("JDK to bundle", "field-label"), java);
        Label hint = Widgets.hint("");
        hint.setId("export-hint");
        kind.valueProperty().subscribe(chosen -> hint.setText(model.hint(chosen)));
        dialogs.form("Export game", new VBox(8, grid, hint), "Export", () -> {
            GameExport export = model.export(kind.getValue(), destination.folder(home), java.folderIfAny(home));
            // This waits until the sheet has closed, since saving may ask a question of its own.
            Platform.runLater(() -> start(export));
        });
    }

    private void start(GameExport export) {
        String label = "Exporting " + Folders.name(export.destination());
        new DocumentSaver(document, dialogs, reporter)
                .saveAll(documents, () -> document.tasks().start(label, () -> write(export), this::report));
    }

    private static Exported write(GameExport export) {
        List<Message> notes = new ArrayList<>();
        Path result = export.write(notes::add);
        notes.addAll(ProjectCheck.warnings(export.scene()));
        return new Exported(result, notes);
    }

    private void report(Exported exported) {
        exported.notes().forEach(reporter::report);
        Path result = exported.result();
        reporter.report(Message.info(
                (GameExport.isZip(result) ? "exported the game as " : "exported the game; to play it, run ") + result));
        PopUps.notification(
                dialogs,
                "The game is exported",
                "Click here to show its folder.",
                () -> reporter.attempt(() -> desktop.open(requireNonNull(result.getParent()))));
    }
}
