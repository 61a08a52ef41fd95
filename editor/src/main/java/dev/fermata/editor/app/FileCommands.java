package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.MenuGroup;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.IdeFiles;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The File menu's work. */
record FileCommands(Session session, EditorWindow window, SampleProjects bundled) {
    void bind() {
        Actions actions = session.actions();
        actions.bind(
                FileActions.NEW_PROJECT,
                new NewProjectForm(session, new NewProject(bundled.folder()), window::open)::show);
        actions.bind(FileActions.NEW_SCENE, this::newScene);
        actions.bind(
                FileActions.OPEN,
                () -> session.desktop()
                        .chooseFiles("Open a scene", project().root(), false, "*.json")
                        .forEach(window::open));
        actions.bind(
                FileActions.OPEN_FOLDER,
                () -> session.desktop()
                        .chooseFolder("Open a project", project().root())
                        .ifPresent(window::open));
        actions.bind(FileActions.SAVE, () -> save(session, () -> {}));
        actions.bind(FileActions.SAVE_AS, () -> {
            session.dialogs().commitTyping();
            session.desktop()
                    .chooseSaveFile("Save the scene as", document().file())
                    .ifPresent(this::saveAs);
        });
        actions.bind(FileActions.PROJECT_SETTINGS, () -> new SettingsForm(session).show());
        actions.bind(FileActions.SET_UP_IDE, () -> {
            new IdeFiles(project()).write();
            session.bench()
                    .messages()
                    .emit(Message.info("open " + project().root() + " in IntelliJ IDEA, Eclipse or VS Code"));
        });
        new MapCommands(session, window::open).bind();
        actions.bind(FileActions.EXPORT_GAME, new GameExportForm(session)::show);
        actions.bind(FileActions.QUIT, window::quit);
        session.menus().addItems(MenuGroup.OPEN, 50, () -> List.of(recentMenu()));
        session.menus().addItems(MenuGroup.SAMPLES, 10, this::samples);
    }

    /** Goes on once the scene is saved. It asks first if that would overwrite another program's change. */
    static void save(Session session, Runnable then) {
        Document document = session.bench().document();
        Runnable save = () -> session.attempt(() -> {
            document.save();
            then.run();
        });
        session.dialogs().commitTyping();
        if (document.hasConflict()) {
            session.dialogs()
                    .ask(
                            "Overwrite " + Folders.name(document.file()) + "?",
                            "Another program has changed it since it was opened, and those changes would be lost.",
                            new Dialogs.Choice("Overwrite", save));
        } else {
            save.run();
        }
    }

    private Menu recentMenu() {
        Menu menu = new Menu("Open recent");
        menu.parentMenuProperty()
                .subscribe((none, parent) -> parent.setOnShowing(event -> {
                    menu.getItems().setAll(recent());
                    menu.setDisable(menu.getItems().isEmpty());
                }));
        return menu;
    }

    private List<MenuItem> recent() {
        return session.settings().recent().stream()
                .filter(scene -> !scene.equals(document().file()) && Files.exists(scene))
                .map(scene -> Widgets.item(Folders.name(scene) + "   " + scene.getParent(), () -> window.open(scene)))
                .toList();
    }

    List<MenuItem> samples() {
        return bundled.names().stream()
                .map(name -> Widgets.item(
                        Widgets.words(name), () -> session.attempt(() -> window.open(bundled.scene(name)))))
                .toList();
    }

    private void newScene() {
        String suggestion = Folders.stem(Folders.unused(project().resolve("level" + Project.SCENE_ENDING)));
        session.dialogs()
                .askName(
                        "New scene",
                        suggestion,
                        Widgets.hint("It is saved in " + project().root()),
                        name -> {
                            Path file = project().resolve(name + Project.SCENE_ENDING);
                            if (Files.exists(file)) {
                                throw new BadInput("There is a scene with this name already.");
                            }
                            SafeFile.write(file, SceneWriter.write(Snapshot.EMPTY));
                            window.open(file);
                        });
    }

    private void saveAs(Path chosen) {
        String name = Folders.name(chosen);
        Path file = name.endsWith(Project.SCENE_ENDING) || name.endsWith(Project.PREFAB_ENDING)
                ? chosen
                : chosen.resolveSibling(name.replaceFirst("\\.json$", "") + Project.SCENE_ENDING);
        document().checkTarget(file);
        Runnable save = () -> session.attempt(() -> {
            document().saveAs(file);
            session.settings().addRecent(document().file());
            session.assets().rescan();
            if (!Project.of(file).equals(project())) {
                window.open(file);
            }
        });
        if (!file.equals(chosen) && Files.exists(file)) {
            session.dialogs()
                    .ask(
                            "Replace " + Folders.name(file) + "?",
                            "A scene with this name is there already.",
                            new Dialogs.Choice("Replace", save));
        } else if (!Project.of(file).equals(project())) {
            session.dialogs()
                    .ask(
                            "Save outside the project?",
                            "The scene's scripts, images and prefabs stay in "
                                    + project().root() + ", and won't be found from there.",
                            new Dialogs.Choice("Save there", save));
        } else {
            save.run();
        }
    }

    private Project project() {
        return session.bench().project();
    }

    private Document document() {
        return session.bench().document();
    }
}
