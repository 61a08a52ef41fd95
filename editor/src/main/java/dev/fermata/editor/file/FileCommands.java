package dev.fermata.editor.file;

import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Creates scenes, and saves documents. */
record FileCommands(
        Document document,
        OpenDocuments documents,
        DocumentSaver saver,
        Dialogs dialogs,
        Desktop desktop,
        Settings settings,
        Reporter reporter,
        AssetIndex assets,
        Consumer<Path> open) {
    void bind(Actions actions) {
        actions.bind(FileActions.NEW_SCENE, this::newScene);
        actions.bind(FileActions.SAVE, () -> saver.save(() -> {}));
        actions.bind(FileActions.SAVE_ALL, () -> saver.saveAll(documents, () -> {}));
        actions.bind(FileActions.SAVE_AS, () -> {
                    dialogs.commitTyping();
                    desktop.chooseSaveFile("Save the scene as", document.file()).ifPresent(this::saveAs);
                })
                .enabledWhen(() -> !document.isTileset());
    }

    private void newScene() {
        String suggestion = Folders.stem(Folders.unusedPath(project().resolve("level" + Project.SCENE_ENDING)));
        dialogs.askName(
                "New scene",
                suggestion,
                Widgets.hint("It is saved in " + project().root()),
                name -> {
                    Path file = project().resolve(name + Project.SCENE_ENDING);
                    if (Files.exists(file)) {
                        throw new BadInput("There is a scene with this name already.");
                    }
                    SafeFile.write(file, SceneWriter.write(Snapshot.EMPTY));
                    open.accept(file);
                });
    }

    private void saveAs(Path chosen) {
        String name = Folders.name(chosen);
        Path file = name.endsWith(Project.SCENE_ENDING) || name.endsWith(Project.PREFAB_ENDING)
                ? chosen
                : chosen.resolveSibling(name.replaceFirst("\\.json$", "") + Project.SCENE_ENDING);
        if (documents.find(file).filter(other -> other != document).isPresent()) {
            throw new BadInput(file, 0, "it is open in another tab, so it isn't overwritten; close that tab first");
        }
        document.checkTarget(file);
        Runnable save = () -> reporter.attempt(() -> {
            document.saveAs(file);
            settings.addRecent(document.file());
            assets.rescan();
            if (!Project.of(file).equals(project())) {
                open.accept(file);
            }
        });
        if (!file.equals(chosen) && Files.exists(file)) {
            dialogs.ask(
                    "Replace " + Folders.name(file) + "?",
                    "A scene with this name is there already.",
                    new Dialogs.Choice("Replace", save));
        } else if (!Project.of(file).equals(project())) {
            dialogs.ask(
                    "Save outside the project?",
                    "The scene's scripts, images and prefabs stay in "
                            + project().root() + ", and won't be found from there.",
                    new Dialogs.Choice("Save there", save));
        } else {
            save.run();
        }
    }

    private Project project() {
        return document.project().folder();
    }
}
