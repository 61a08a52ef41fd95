package dev.fermata.editor.panel.world;

import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** The questions that the world's actions ask. */
final class WorldForms {
    private WorldForms() {}

    static void moveToWorld(Dialogs dialogs, WorldModel model, Runnable then) {
        ComboBox<String> name = new ComboBox<>();
        name.setId("world-name");
        name.setAccessibleText("The world's name");
        name.setEditable(true);
        name.setMaxWidth(Double.MAX_VALUE);
        model.worlds().forEach(world -> name.getItems().add(WorldPane.titleOf(world)));
        Label hint =
                Widgets.hint("Choose a world, or type the name of a new one. Only levels of one world are neighbours.");
        dialogs.form("Move to another world", new VBox(8, name, hint), "Move", () -> {
            String typed = name.getEditor().getText().strip();
            model.moveToWorld(typed.equals(WorldPane.titleOf("")) ? "" : typed);
            then.run();
        });
    }

    static void door(Dialogs dialogs, DoorModel doors, Vec2 position) {
        List<String> scenes = doors.otherLevels();
        ComboBox<String> target = new ComboBox<>();
        target.setId("door-target");
        target.setAccessibleText("The level that it leads to");
        target.setMaxWidth(Double.MAX_VALUE);
        target.getItems().setAll(scenes);
        target.getItems().add("A new level");
        target.getSelectionModel().selectFirst();
        Label hint = Widgets.hint(
                "The player goes there on walking into the door, and is taken along if that level has none.");
        TextField name = new TextField(doors.unusedName());
        name.setId("door-level-name");
        name.setAccessibleText("The new level's name");
        name.disableProperty()
                .bind(target.getSelectionModel().selectedIndexProperty().lessThan(scenes.size()));
        dialogs.form(
                "Create a door",
                new VBox(8, new Label("It leads to"), target, new Label("The new level's name"), name, hint),
                "Create",
                () -> doors.create(name.isDisabled() ? target.getValue() : doors.newLevel(name.getText()), position));
    }
}
