package dev.fermata.editor.panel.world;

import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.Shortcuts;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The world view with its toolbar. It takes the viewport's place while it shows. */
final class WorldPane extends VBox {
    private static final String HOW = "Drag a level against another to make them neighbours. Double click to open one.";

    private final WorldModel model;
    private final WorldCanvas canvas;
    private final ComboBox<String> worlds = new ComboBox<>();
    private final Label note = Widgets.label("", "note");
    private boolean refreshing;

    WorldPane(WorldModel model, WorldCanvas canvas, Actions actions) {
        this.model = model;
        this.canvas = canvas;
        worlds.setId("world-chooser");
        worlds.setAccessibleText("The world that shows");
        worlds.setMaxWidth(220);
        worlds.setMinWidth(120);
        worlds.setOnAction(event -> {
            if (!refreshing && worlds.getSelectionModel().getSelectedIndex() >= 0) {
                model.showWorld(model.worlds().get(worlds.getSelectionModel().getSelectedIndex()));
                canvas.frameAll();
            }
        });
        Button back = Widgets.textButton(
                "Back to the level", "Close the world view (Esc)", actions.get(WorldActions.SHOW)::run);
        back.setId("leave-world");
        Button create =
                Widgets.textButton("New level…", "Make a scene and open it", actions.get(FileActions.NEW_SCENE)::run);
        Stream.of(back, create).forEach(button -> Focus.byTabOnly(button).setMinWidth(USE_PREF_SIZE));
        HBox buttons = Widgets.styled(new HBox(), "toolbar-side");
        buttons.setMinWidth(USE_PREF_SIZE);
        Stream.of(
                        WorldActions.OPEN,
                        WorldActions.NEXT,
                        WorldActions.FIT,
                        WorldActions.MOVE,
                        WorldActions.REMOVE,
                        WorldActions.FRAME)
                .forEach(id -> buttons.getChildren().add(actions.button(id)));
        HBox row = Widgets.styled(new HBox(back, worlds, buttons, Widgets.spacer(), create), "toolbar-row");
        note.setId("world-note");
        note.setPadding(new Insets(4, 10, 4, 10));
        getChildren().addAll(Widgets.styled(new VBox(row), "viewport-toolbar"), Widgets.growing(canvas), note);
        setMinSize(0, 0);
        Shortcuts.setApartFromSelection(this);
    }

    /** The name by which the user knows a world. The first one that is arranged by hand has none. */
    static String titleOf(String world) {
        return world.isEmpty() ? "Main world" : world;
    }

    void refresh() {
        refreshing = true;
        List<String> titles = model.worlds().stream().map(WorldPane::titleOf).toList();
        if (!titles.equals(worlds.getItems())) {
            worlds.getItems().setAll(titles);
        }
        worlds.getSelectionModel().select(model.worlds().indexOf(model.world()));
        refreshing = false;
        Widgets.show(worlds, titles.size() > 1);
        note.setText(model.problem().orElseGet(this::describeSelection));
        canvas.redraw();
    }

    private String describeSelection() {
        return model.cards().stream()
                .filter(card -> model.isSelected(card)
                        && card.placed()
                        && model.selection().size() == 1)
                .map(WorldModel.Card::level)
                .map(level ->
                        level.scene() + " at " + JsonWriter.number(level.x()) + ", " + JsonWriter.number(level.y())
                                + ", " + JsonWriter.number(level.width()) + " by " + JsonWriter.number(level.height())
                                + " px. Drag its edges to resize it.")
                .findFirst()
                .orElse(HOW);
    }
}
