package dev.fermata.editor.file;

import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Asks for a new project's name, place and template, and opens it. */
public record NewProjectForm(
        NewProject projects, Dialogs dialogs, Desktop desktop, Settings settings, Consumer<Path> open) {
    /** A template or a sample, under the name that the start screen gives it. */
    private record Start(String id, boolean sample) {
        @Override
        public String toString() {
            return Texts.sentenceCase(id) + (sample ? " (sample)" : "");
        }
    }

    /** Shows the form with this template chosen. */
    public void show(String initial) {
        Path home = Path.of(System.getProperty("user.home"));
        FolderField parent = new FolderField(desktop, "project-location", home, UnaryOperator.identity());
        List<String> samples = projects.sampleNames();
        Function<String, Start> start = id -> new Start(id, samples.contains(id));
        ChoiceBox<Start> template = new ChoiceBox<>(FXCollections.observableList(
                projects.templates().stream().map(start).toList()));
        template.setId("project-template");
        template.setMaxWidth(Double.MAX_VALUE);
        template.setValue(start.apply(initial));
        VBox more = new VBox(8, new Label("In the folder"), parent, new Label("Start from"), template);
        dialogs.askName("New project", "My game", more, name -> {
            Path scene = projects.create(
                    new Project(parent.folder(home)).resolve(name),
                    template.getValue().id());
            settings.trust(Project.of(scene));
            open.accept(scene);
        });
    }
}
