package dev.fermata.editor.file;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.GameControls;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.value.JsonWriter;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Edits the project's {@code fermata.json}: its main scene, its limits, its window and its input map. */
final class ProjectSettingsForm {
    private final OpenProject project;
    private final AssetIndex assets;
    private final Dialogs dialogs;
    private final WindowSettingsFields window;

    private final TextField main = new TextField();
    private final TextField megabytes = new TextField();
    private final TextField seconds = new TextField();
    private final TextField newAction = new TextField();
    private final GridPane actions = Widgets.styled(new GridPane(), "form", "wide-labels");
    private final FormValidation validation = new FormValidation();
    private final Supplier<String> mainScene = validation.add(main, this::existingScene);
    private final Supplier<Integer> budget = validation.add(
            megabytes,
            FormValidation.wholeNumber(1, 999_999, "The history takes a whole number of megabytes, 1 or more."));
    private final Supplier<Double> scriptLimit = validation.add(seconds, ProjectSettingsForm::scriptLimit);
    private final Map<String, Supplier<List<String>>> controls = new LinkedHashMap<>();

    ProjectSettingsForm(OpenProject project, AssetIndex assets, Dialogs dialogs) {
        this.project = project;
        this.dialogs = dialogs;
        this.assets = assets;
        window = new WindowSettingsFields(project, validation);
    }

    void show() {
        ProjectSettings settings = project.settings();
        main.setText(settings.main());
        main.setPromptText("The first that is found");
        main.setPrefWidth(300);
        megabytes.setText(String.valueOf(settings.historyMegabytes()));
        actions.add(Widgets.hint("Keyboard and mouse"), 1, 0);
        actions.add(Widgets.hint("Gamepad"), 3, 0);
        settings.input().forEach(this::addRow);
        newAction.setId("new-action");
        newAction.setPromptText("Name of a new action");
        // Enter adds the name that is being typed, and saves only when there is none.
        newAction.setOnAction(event -> addTyped());
        newAction.textProperty().subscribe(text -> Dialogs.letTakeAllKeys(newAction, !text.isEmpty()));
        Button add = Widgets.textButton("Add", "Add an action with this name", this::addTyped);
        add.setId("add-action");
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
        ScrollPane scroll = new ScrollPane(actions);
        scroll.setPrefSize(790, 300);
        VBox form =
                new VBox(10, general, Widgets.label("Controls", "panel-title"), scroll, new HBox(6, newAction, add));
        dialogs.form("Project settings", form, validation, "Save", this::save);
    }

    private void addTyped() {
        String name = newAction.getText().strip();
        if (!name.isEmpty() && !controls.containsKey(name)) {
            addRow(name, List.of());
        }
        newAction.clear();
    }

    private void addRow(String action, List<String> bound) {
        TextField field =
                controlsField("input-" + action, PadControl.filter(bound, false), "Such as Space, Mouse Left");
        TextField pad = controlsField("gamepad-" + action, PadControl.filter(bound, true), "Such as Pad B");
        Supplier<List<String>> keys = validation.add(field, text -> parse(action, text));
        Supplier<List<String>> padControls = validation.add(pad, text -> parsePad(action, text));
        controls.put(
                action,
                () -> Stream.concat(keys.get().stream(), padControls.get().stream())
                        .distinct()
                        .toList());
        MenuButton choose = Widgets.menuButton(
                "Add",
                () -> Stream.of(PadControl.values())
                        .map(control -> Widgets.item(control.label(), () -> append(pad, control.label())))
                        .toList());
        choose.setId("choose-" + action);
        Widgets.setTooltip(choose, "Add a gamepad's button, trigger or stick");
        Label name = Widgets.label(action, "field-label");
        Button listen = new KeyCaptureButton(control -> append(field, control));
        listen.setId("listen-" + action);
        Button remove = Widgets.iconButton(MaterialDesignC.CLOSE, "Remove this action", () -> {});
        remove.setVisible(!ProjectSettings.isBuiltIn(action));
        remove.setOnAction(event -> {
            controls.remove(action);
            // An empty field is valid, so the removed row leaves no complaint behind.
            field.clear();
            pad.clear();
            actions.getChildren().removeAll(name, field, listen, pad, choose, remove);
        });
        actions.addRow(actions.getRowCount(), name, field, listen, pad, choose, remove);
    }

    private static TextField controlsField(String id, List<String> bound, String prompt) {
        TextField field = new TextField(String.join(", ", bound));
        field.setId(id);
        field.setPrefWidth(205);
        field.setPromptText(prompt);
        return field;
    }

    private static void append(TextField field, String control) {
        field.setText(Stream.concat(namesIn(field.getText()), Stream.of(control))
                .filter(name -> !name.isEmpty())
                .distinct()
                .collect(Collectors.joining(", ")));
        field.requestFocus();
        field.end();
    }

    private static Stream<String> namesIn(String text) {
        return Arrays.stream(text.split(",")).map(String::strip).filter(name -> !name.isEmpty());
    }

    private void save() {
        addTyped();
        Map<String, List<String>> input = new LinkedHashMap<>();
        controls.forEach((action, bound) -> input.put(action, bound.get()));
        project.saveSettings(new ProjectSettings(
                mainScene.get(),
                budget.get(),
                scriptLimit.get(),
                input,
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

    private static List<String> parse(String action, String text) {
        return namesIn(text)
                .map(name -> GameControls.named(name)
                        .orElseThrow(() ->
                                new BadInput(action + ": there is no key \"" + name + "\". Add a key finds its name.")))
                .distinct()
                .toList();
    }

    private static List<String> parsePad(String action, String text) {
        return namesIn(text)
                .map(name -> PadControl.named(name)
                        .orElseThrow(() -> new BadInput(action + ": " + PadControl.unknown(name)))
                        .label())
                .toList();
    }
}
