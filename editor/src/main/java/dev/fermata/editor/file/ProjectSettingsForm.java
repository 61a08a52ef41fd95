package dev.fermata.editor.file;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Files;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** Edits the project's {@code fermata.json}: its main scene, its limits, its window and its input map. */
final class ProjectSettingsForm {
    private final OpenProject project;
    private final AssetIndex assets;
    private final Dialogs dialogs;
    private final WindowSettingsFields window;
    private final InputMapFields inputMap;

    private final TextField main = new TextField();
    private final TextField megabytes = new TextField();
    private final TextField seconds = new TextField();
    private final FormValidation validation = new FormValidation();
    private final Supplier<String> mainScene = validation.add(main, this::existingScene);
    private final Supplier<Integer> budget = validation.add(
            megabytes,
            FormValidation.wholeNumber(1, 999_999, "The history takes a whole number of megabytes, 1 or more."));
    private final Supplier<Double> scriptLimit = validation.add(seconds, ProjectSettingsForm::scriptLimit);

    ProjectSettingsForm(OpenProject project, AssetIndex assets, Dialogs dialogs) {
        this.project = project;
        this.dialogs = dialogs;
        this.assets = assets;
        window = new WindowSettingsFields(project, validation);
        inputMap = new InputMapFields(project.settings().input(), validation);
    }

    void show() {
        ProjectSettings settings = project.settings();
        main.setText(settings.main());
        main.setPromptText("The first that is found");
        main.setPrefWidth(300);
        megabytes.setText(String.valueOf(settings.historyMegabytes()));
        GridPane general = Widgets.styled(new GridPane(), "form", "wide-labels");
        general.addRow(0, Widgets.label("Main scene", "field-label"), main);
        general.addRow(1, Widgets.label("Rewind memory, MB", "field-label"), megabytes);
        seconds.setText(JsonWriter.number(settings.scriptSeconds()));
        Widgets.setTooltip(seconds, "Scripts that run longer than this in one frame are stopped");
        general.addRow(2, Widgets.label("Script time limit, s", "field-label"), seconds);
        window.addTo(
                general,
                assets.all().stream()
                        .filter(asset -> asset.kind() == Asset.Kind.IMAGE && !asset.isCell())
                        .map(Asset::path)
                        .toList());
        dialogs.form("Project settings", new VBox(10, general, inputMap), validation, "Save", this::save);
    }

    private void save() {
        project.saveSettings(new ProjectSettings(
                mainScene.get(),
                budget.get(),
                scriptLimit.get(),
                inputMap.input(),
                project.settings().saveName(),
                window.settings()));
    }

    private static double scriptLimit(String text) {
        return TypedNumber.of(text)
                .filter(number -> number >= ProjectSettings.MIN_SCRIPT_SECONDS)
                .orElseThrow(() -> new BadInput(
                        "The script limit is " + ProjectSettings.MIN_SCRIPT_SECONDS + " seconds or more."));
    }

    private String existingScene(String scene) {
        if (!scene.isEmpty() && !Files.isRegularFile(project.folder().resolve(scene))) {
            throw new BadInput("The project has no scene " + scene + ".");
        }
        return scene;
    }
}
