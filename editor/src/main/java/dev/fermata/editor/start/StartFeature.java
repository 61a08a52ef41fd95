package dev.fermata.editor.start;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.file.NewProjectForm;
import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.Template;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;

/** Adds the start screen. Nothing of it is made before it is asked for. */
public record StartFeature(SampleProjects samples) implements Feature {
    public static final ActionId START_SCREEN =
            ActionId.named("start-screen", "Start screen").in(MenuGroup.OPEN, 5).build();

    /** Pictures have this many pixels for each that they cover, so they stay sharp on a dense display. */
    private static final int DENSITY = 2;

    private record Picture(PictureButton button, Callable<Optional<BufferedImage>> draw) {}

    @Override
    public void install(FeatureContext context) {
        BackgroundTasks drawing = context.document().tasks().newUnawaitedGroup();
        context.actions().bind(START_SCREEN, () -> show(context, drawing));
    }

    private void show(FeatureContext context, BackgroundTasks drawing) {
        Dialogs dialogs = context.dialogs();
        UnaryOperator<Runnable> closing = action -> () -> {
            dialogs.close();
            context.reporter().attempt(action);
        };
        Consumer<Path> open = context.navigation().open::emit;
        NewProjectForm form = new NewProjectForm(
                new NewProject(samples.folder()), dialogs, context.desktop(), context.settings(), open);
        int width = PictureButton.WIDTH * DENSITY;
        int height = PictureButton.HEIGHT * DENSITY;

        List<Picture> pictures = new ArrayList<>();
        List<PictureButton> templates = new ArrayList<>();
        for (Template template : Template.values()) {
            PictureButton button = new PictureButton(
                    "template-" + template.id(),
                    Texts.sentenceCase(template.id()),
                    Optional.of(template.description()),
                    closing.apply(() -> form.show(template.id())));
            pictures.add(new Picture(
                    button, () -> Optional.of(ScenePictures.ofTemplate(template, samples.folder(), width, height))));
            templates.add(button);
        }
        List<PictureButton> sampleButtons = new ArrayList<>();
        for (String name : samples.names()) {
            PictureButton button = new PictureButton(
                    "sample-" + name,
                    Texts.sentenceCase(name),
                    Optional.empty(),
                    closing.apply(() -> open.accept(samples.scene(name))));
            pictures.add(new Picture(
                    button, () -> ScenePictures.ofProject(samples.folder().resolve(name), width, height)));
            sampleButtons.add(button);
        }
        List<Button> recent = RecentProject.of(context.settings().recent()).stream()
                .map(project -> StartScreen.recentButton(
                        Folders.name(project.folder()),
                        samples.contains(new Project(project.folder()))
                                ? "Your copy of a sample"
                                : project.folder().toString(),
                        closing.apply(() -> open.accept(project.scene()))))
                .toList();
        StartScreen screen = new StartScreen(
                recent,
                templates,
                sampleButtons,
                closing.apply(context.navigation().takeTour::emit),
                closing.apply(context.actions().get(FileActions.OPEN_FOLDER)::run),
                dialogs::close);
        dialogs.showOwn(screen, screen.tourButton());
        // What is in a scroll pane joins the scene only once that is styled.
        screen.applyCss();
        drawInTurn(drawing, pictures);
    }

    /** One at a time leaves a core for the window, and the rest is spared once the screen has closed. */
    private static void drawInTurn(BackgroundTasks drawing, List<Picture> rest) {
        rest.stream()
                .findFirst()
                .ifPresent(next -> drawing.start("Drawing pictures", next.draw(), image -> {
                    image.ifPresent(next.button()::setPicture);
                    if (next.button().getScene() != null) {
                        drawInTurn(drawing, rest.subList(1, rest.size()));
                    }
                }));
    }
}
