package dev.fermata.editor.file;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.AssetLanding;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.IdeFiles;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;

/** Adds the commands that open, save, import and export. */
public record FileFeature(SampleProjects samples) implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Document document = context.document();
        Dialogs dialogs = context.dialogs();
        Reporter reporter = context.reporter();
        Consumer<Path> open = context.navigation().open::emit;
        DocumentSaver saver = new DocumentSaver(document, dialogs, reporter);
        new FileCommands(
                        document,
                        context.documents(),
                        saver,
                        dialogs,
                        context.desktop(),
                        context.settings(),
                        reporter,
                        context.assets(),
                        open)
                .bind(actions);
        if (!document.isTileset()) {
            bindSceneCommands(context);
        }
        NewProjectForm newProject = new NewProjectForm(
                new NewProject(samples.folder()), dialogs, context.desktop(), context.settings(), open);
        actions.bind(FileActions.NEW_PROJECT, () -> newProject.show(NewProject.EMPTY));
        actions.bind(
                FileActions.PROJECT_SETTINGS,
                () -> new ProjectSettingsForm(document.project(), context.assets(), dialogs).show());
        actions.bind(FileActions.SET_UP_IDE, () -> {
            Project project = document.project().folder();
            new IdeFiles(project).write();
            reporter.report(Message.info("open " + project.root() + " in IntelliJ IDEA, Eclipse or VS Code"));
        });
        actions.bind(FileActions.QUIT, context.navigation().quit::emit);
        OpenCommands opening = new OpenCommands(document, context.desktop(), context.settings(), samples, open);
        opening.bind(actions);
        context.menus()
                .addItems(MenuGroup.OPEN, 50, () -> List.of(Widgets.submenu("Open recent", opening::recentItems)));
    }

    /** The handler for files that are dropped on the window. */
    public static FileDrop fileDrop(FeatureContext context, Node viewport) {
        return new FileDrop(
                viewport,
                new AssetLanding(context.view(), context.drawings(), context.previews()),
                context.importer(),
                context.placer(),
                context.reporter(),
                mapCommands(context)::askWhere,
                context.navigation().open::emit);
    }

    private static void bindSceneCommands(FeatureContext context) {
        Actions actions = context.actions();
        Document document = context.document();
        Dialogs dialogs = context.dialogs();
        Reporter reporter = context.reporter();
        mapCommands(context).bind(actions);
        new RecordingCommands(context.playMode(), dialogs, context.notices()).bind(actions);
        actions.bind(
                        FileActions.EXPORT_GIF,
                        new GifForm(context.playMode(), context.selection(), dialogs, context.desktop(), reporter)
                                ::show)
                .enabledWhen(() -> context.playMode().current().isPresent());
        TestSaveCommands testSaves = new TestSaveCommands(context.playMode(), dialogs, reporter);
        testSaves.bind(actions);
        context.menus()
                .addItems(
                        MenuGroup.TEST_SAVES,
                        10,
                        () -> List.of(Widgets.submenu("Start from a saved game", testSaves::items)));
        actions.bind(
                FileActions.EXPORT_GAME,
                new GameExportForm(document, context.documents(), dialogs, context.desktop(), reporter)::show);
    }

    private static MapCommands mapCommands(FeatureContext context) {
        return new MapCommands(
                context.document(),
                context.dialogs(),
                context.desktop(),
                context.reporter(),
                context.assets(),
                context.navigation().open::emit);
    }
}
