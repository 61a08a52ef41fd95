package dev.fermata.editor.preferences;

import dev.fermata.editor.model.ExternalEditor;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Screen;

/** Sets the theme, the scale, the grid and the external editor. Each change is made at once. */
final class GeneralPage extends GridPane {
    private static final int LARGEST_GRID = 4096;

    private final Settings settings;

    GeneralPage(Settings settings, Desktop desktop) {
        this.settings = settings;
        getStyleClass().add("form");
        BooleanProperty light = settings.lightTheme();
        row("Theme", choice("theme", List.of(false, true), light.get(), on -> on ? "Light" : "Dark", light::set));
        if (desktop.system() != OperatingSystem.MAC) {
            Screen screen = Screen.getPrimary();
            InterfaceScale scale = new InterfaceScale(settings);
            row(
                    "Interface scale",
                    choice(
                            "interface-scale",
                            InterfaceScale.choicesFor(
                                    screen.getBounds().getWidth() * screen.getOutputScaleX(),
                                    screen.getBounds().getHeight() * screen.getOutputScaleY()),
                            scale.percent(),
                            percent -> percent == InterfaceScale.AUTOMATIC ? "As the system" : percent + "%",
                            scale::set),
                    Widgets.label("From the next launch", "note"));
        }
        row("Scrolling", check("Pans the view instead of zooming", settings.scrollPans()));
        addGridRows();
        addEditorRows(new ExternalEditor(settings, desktop));
    }

    private void addGridRows() {
        row("Grid", check("Show it", settings.showGrid()), check("Snap to it", new Snapping(settings).on()));
        Label problem = Widgets.label("", "problem");
        TextField size = new TextField(JsonWriter.number(settings.gridSize().get()));
        size.setId("grid-size");
        size.setPrefColumnCount(5);
        size.textProperty().subscribe((was, typed) -> {
            Optional<Double> pixels = TypedNumber.of(typed).filter(number -> number >= 1 && number <= LARGEST_GRID);
            pixels.ifPresent(settings.gridSize()::set);
            problem.setText(pixels.isPresent() ? "" : "Type a number from 1 to " + LARGEST_GRID + ".");
        });
        row("Grid size", size, new Label("px"), problem);

        Slider strength = new Slider(0.02, 0.3, settings.gridOpacity().get());
        strength.setId("grid-strength");
        strength.setBlockIncrement(0.02);
        strength.valueProperty().subscribe((was, now) -> settings.gridOpacity().set(now.doubleValue()));
        row("Grid lines", Widgets.label("Faint", "note"), strength, Widgets.label("Strong", "note"));
    }

    private void addEditorRows(ExternalEditor editor) {
        TextField command = Widgets.growing(new TextField(editor.command()));
        command.setId("external-editor");
        command.setPromptText(editor.installed()
                .map(preset -> preset.name() + ", which was found")
                .orElse("None was found; choose one"));
        MenuButton presets = Widgets.menuButton(
                "Choose",
                () -> ExternalEditor.PRESETS.stream()
                        .map(preset -> Widgets.item(preset.name(), () -> command.setText(preset.command())))
                        .toList());
        presets.setId("external-editors");
        Label problem = Widgets.label("", "problem");
        command.textProperty().subscribe(typed -> {
            editor.setCommand(typed);
            problem.setText(editor.problem().orElse(""));
        });
        row("My IDE", command, presets);
        row("", Widgets.label("A command line, in which {file}, {line} and {project} are filled in", "note"));
        row("", problem);
    }

    private void row(String title, Node... controls) {
        HBox line = Widgets.styled(new HBox(controls), "cells");
        Label label = Widgets.label(title, "field-label");
        label.setLabelFor(controls[0]);
        setHgrow(line, javafx.scene.layout.Priority.ALWAYS);
        addRow(getRowCount(), label, line);
    }

    private static CheckBox check(String text, BooleanProperty setting) {
        CheckBox box = new CheckBox(text);
        box.setSelected(setting.get());
        box.selectedProperty().subscribe(setting::set);
        return box;
    }

    private static <T> MenuButton choice(
            String id, List<T> choices, T chosen, Function<T, String> names, Consumer<T> choose) {
        MenuButton button = new MenuButton(names.apply(chosen));
        button.setId(id);
        for (T choice : choices) {
            button.getItems().add(Widgets.item(names.apply(choice), () -> {
                button.setText(names.apply(choice));
                choose.accept(choice);
            }));
        }
        return button;
    }
}
