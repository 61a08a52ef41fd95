package dev.fermata.editor.file;

import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.WindowSettings;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** The rows of the project's settings that are about the game's own window. */
final class WindowSettingsFields {
    private final OpenProject project;
    private final TextField title = new TextField();
    private final TextField icon = new TextField();
    private final CheckBox fullScreen = new CheckBox("Begin in full screen");
    private final CheckBox wholeScaling = new CheckBox("Scale by whole numbers");
    private final Supplier<String> iconPath;

    WindowSettingsFields(OpenProject project, FormValidation validation) {
        this.project = project;
        iconPath = validation.add(icon, this::readableImage);
    }

    void addTo(GridPane form, List<String> images) {
        WindowSettings settings = project.settings().window();
        title.setId("window-title");
        title.setText(settings.title());
        title.setPromptText(Folders.name(project.folder().root()));
        icon.setId("window-icon");
        icon.setText(settings.icon());
        icon.setPromptText("Fermata's");
        fullScreen.setId("window-full-screen");
        fullScreen.setSelected(settings.fullScreen());
        wholeScaling.setId("window-whole-scaling");
        wholeScaling.setSelected(settings.wholeScaling());
        Widgets.setTooltip(wholeScaling, "Keeps pixels equally large, with black around the view");
        HBox iconRow = new HBox(
                6,
                Widgets.growing(icon),
                Widgets.menuButton(
                        "Choose",
                        () -> images.stream()
                                .map(path -> Widgets.item(path, () -> icon.setText(path)))
                                .toList()));
        form.addRow(form.getRowCount(), Widgets.label("Game's title", "field-label"), title);
        form.addRow(form.getRowCount(), Widgets.label("Game's icon", "field-label"), iconRow);
        form.addRow(
                form.getRowCount(),
                Widgets.label("Game's window", "field-label"),
                Widgets.styled(new HBox(fullScreen, wholeScaling), "cells", "checks"));
    }

    WindowSettings settings() {
        return new WindowSettings(
                title.getText().strip(), iconPath.get(), fullScreen.isSelected(), wholeScaling.isSelected());
    }

    private String readableImage(String path) {
        if (!path.isEmpty()) {
            project.assets().images().problem(path).ifPresent(why -> {
                throw new BadInput("The icon " + path + " " + why + ".");
            });
        }
        return path;
    }
}
