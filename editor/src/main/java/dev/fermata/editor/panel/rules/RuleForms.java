package dev.fermata.editor.panel.rules;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.value.EnumType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** Opens the forms that make a rule layer and change its values. */
record RuleForms(RulesModel model, RuleFiles files, Dialogs dialogs) {
    /** A file to start from: a tileset for new rules, or rules that exist. */
    private record Start(String file, boolean existing) {
        @Override
        public String toString() {
            return (existing ? "The rules in " : "New rules for ") + file.replaceFirst(".*/", "");
        }
    }

    /** The form proposes the rules in this file, if there is one. */
    void newLayer(String proposed, Runnable done) {
        List<Start> starts = Stream.concat(
                        files.artTilesets().stream().map(file -> new Start(file, false)),
                        files.all().stream().map(file -> new Start(file, true)))
                .toList();
        if (starts.isEmpty()) {
            throw new BadInput("rules choose from a tileset; make one first with + in the Tiles tab");
        }
        ComboBox<Start> start = new ComboBox<>(FXCollections.observableList(starts));
        start.setId("rule-start");
        start.setValue(starts.stream()
                .filter(each -> each.file().equals(proposed))
                .findFirst()
                .orElse(starts.get(0)));
        start.setMaxWidth(Double.MAX_VALUE);
        dialogs.askName("New rule layer", "Walls", new VBox(8, new Label("Start from"), start), name -> {
            Start chosen = start.getValue();
            model.addLayer(name, chosen.existing() ? chosen.file() : files.create(name, chosen.file()));
            done.run();
        });
    }

    /** Changes a value, or adds one if none is given. */
    void editValue(Optional<NamedValue> old) {
        TextField name = new TextField(old.map(NamedValue::name).orElse(""));
        name.setPromptText("Such as water");
        name.setId("value-name");
        SegmentedButton collision = new SegmentedButton();
        for (TileInfo.Collision kind : TileInfo.Collision.values()) {
            ToggleButton button = new ToggleButton(Texts.sentenceCase(EnumType.nameOf(kind)));
            button.setUserData(kind);
            button.setSelected(
                    kind == old.map(value -> value.tile().collision()).orElse(TileInfo.Collision.NONE));
            collision.getButtons().add(button);
        }
        ToggleGroup colors = new ToggleGroup();
        Node swatches = swatches(colors, old.flatMap(RuleFiles::colorOf));
        dialogs.form(
                old.isPresent() ? "Change a value" : "New value",
                new VBox(
                        8,
                        new Label("Name"),
                        name,
                        new Label("Collision"),
                        Focus.never(collision),
                        new Label("Colour"),
                        swatches),
                old.isPresent() ? "Save" : "Add",
                () -> model.saveValue(
                        old,
                        name.getText(),
                        collision.getButtons().stream()
                                .filter(ToggleButton::isSelected)
                                .map(button -> (TileInfo.Collision) button.getUserData())
                                .findFirst()
                                .orElse(TileInfo.Collision.NONE),
                        Optional.ofNullable(colors.getSelectedToggle()).map(colors.getToggles()::indexOf)));
    }

    /** The reporter hears of a refusal. */
    void deleteValue(NamedValue value, Reporter reporter) {
        dialogs.ask(
                "Delete the value \"" + value.name() + "\"?",
                model.removalOf(value).summary(),
                new Dialogs.Choice("Delete", () -> reporter.attempt(() -> model.deleteValue(value))));
    }

    private static Node swatches(ToggleGroup group, Optional<Integer> chosen) {
        GridPane grid = new GridPane(3, 3);
        for (int place = 0; place < RuleFiles.COLORS.size(); place++) {
            String hex = String.format(Locale.ROOT, "#%06x", RuleFiles.COLORS.get(place));
            ToggleButton button = Widgets.styled(
                    new ToggleButton("", new javafx.scene.shape.Rectangle(18, 18, javafx.scene.paint.Color.web(hex))),
                    "value-color");
            button.setId("value-color-" + place);
            button.setAccessibleText("Colour " + hex);
            button.setToggleGroup(group);
            button.setSelected(chosen.equals(Optional.of(place)));
            grid.add(button, place % 8, place / 8);
        }
        return grid;
    }
}
