package dev.fermata.editor.file;

import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.viewport.GameControls;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.ProjectSettings;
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

/** The part of the project's settings that gives each input action its keys and gamepad controls. */
final class InputMapFields extends VBox {
    private final FormValidation validation;
    private final TextField newAction = new TextField();
    private final GridPane actions = Widgets.styled(new GridPane(), "form", "wide-labels");
    private final Map<String, Supplier<List<String>>> controls = new LinkedHashMap<>();

    InputMapFields(Map<String, List<String>> input, FormValidation validation) {
        super(10);
        this.validation = validation;
        actions.add(Widgets.hint("Keyboard and mouse"), 1, 0);
        actions.add(Widgets.hint("Gamepad"), 3, 0);
        input.forEach(this::addRow);
        newAction.setId("new-action");
        newAction.setPromptText("Name of a new action");
        // Enter adds the name that is being typed, and saves only when there is none.
        newAction.setOnAction(event -> addTyped());
        newAction.textProperty().subscribe(text -> Dialogs.letTakeAllKeys(newAction, !text.isEmpty()));
        Button add = Widgets.textButton("Add", "Add an action with this name", this::addTyped);
        add.setId("add-action");

        ScrollPane scroll = new ScrollPane(actions);
        scroll.setPrefSize(790, 300);
        getChildren().addAll(Widgets.label("Controls", "section-title"), scroll, new HBox(6, newAction, add));
    }

    /** Includes an action whose name is still being typed. Throws {@link BadInput} if a control is unknown. */
    Map<String, List<String>> input() {
        addTyped();
        Map<String, List<String>> input = new LinkedHashMap<>();
        controls.forEach((action, bound) -> input.put(action, bound.get()));
        return input;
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
