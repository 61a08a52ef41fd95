package dev.fermata.editor.file;

import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.interchange.ImportPlan;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Imports maps from Tiled and LDtk, and exports the scene to Tiled. */
record MapCommands(
        Document document,
        Dialogs dialogs,
        Desktop desktop,
        Reporter reporter,
        AssetIndex assets,
        Consumer<Path> open) {
    private static final int MOST_ROWS = 14;

    void bind(Actions actions) {
        actions.bind(
                FileActions.IMPORT_MAP,
                () -> desktop.chooseFiles(
                                "Import a map",
                                project().root(),
                                false,
                                "*.tmx",
                                "*.tmj",
                                "*.world",
                                "*.ldtk",
                                "*.json")
                        .forEach(this::askWhere));
        actions.bind(FileActions.EXPORT_MAP, () -> {
            dialogs.commitTyping();
            Path scene = document.file();
            desktop.chooseSaveFile("Export as .tmx or .tmj", scene.resolveSibling(Folders.stem(scene) + ".tmx"))
                    .ifPresent(this::export);
        });
    }

    void askWhere(Path map) {
        FolderField folder = new FolderField(desktop, "import-folder", project().root(), UnaryOperator.identity());
        folder.setFolder(project().resolve("maps").resolve(Folders.stem(map)));
        VBox form = new VBox(
                8,
                new Label("Into the folder"),
                folder,
                Widgets.hint("A folder outside this project becomes a project of its own."));
        dialogs.form("Import " + Folders.name(map), form, "Import", () -> {
            Path target = folder.folder(project().root());
            document.tasks().start("Importing", () -> Maps.plan(map, target), this::confirm);
        });
    }

    private void confirm(ImportPlan plan) {
        List<String> conflicts = plan.conflicts().stream().map(Path::toString).toList();
        if (conflicts.isEmpty()) {
            write(plan);
        } else {
            dialogs.form(
                    "Replace " + Texts.count(conflicts.size(), "file", "files") + "?",
                    new VBox(
                            8,
                            new Label("The import would write over these files, which have other contents now."),
                            list(conflicts)),
                    "Replace",
                    () -> write(plan));
        }
    }

    private void write(ImportPlan plan) {
        document.tasks()
                .start(
                        "Writing",
                        () -> {
                            plan.write();
                            return plan;
                        },
                        written -> {
                            assets.rescan();
                            document.project().worldFile().refresh();
                            Path first = plan.scenes().get(0);
                            if (plan.report().isEmpty()) {
                                open.accept(first);
                            } else {
                                dialogs.tell(
                                        "Imported, but not everything has an equivalent",
                                        list(plan.report()),
                                        new Dialogs.Choice("Open " + Folders.name(first), () -> open.accept(first)));
                            }
                        });
    }

    private void export(Path chosen) {
        Snapshot scene = document.editable().world().snapshot();
        Project project = project();
        document.tasks().start("Exporting", () -> Maps.export(scene, project, chosen), report -> {
            reporter.report(Message.info("exported").at(chosen, 0));
            if (!report.isEmpty()) {
                dialogs.tell("Exported, but not everything has an equivalent", list(report));
            }
        });
    }

    private static TextArea list(List<String> lines) {
        TextArea text = new TextArea(lines.stream().map(line -> "• " + line).collect(Collectors.joining("\n")));
        text.setId("map-report");
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefWidth(620);
        // A line may wrap once.
        text.setPrefRowCount(Math.min(2 * lines.size() + 1, MOST_ROWS));
        return text;
    }

    private Project project() {
        return document.project().folder();
    }
}
