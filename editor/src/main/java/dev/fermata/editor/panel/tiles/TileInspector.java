package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;

/** The controls of the mode that a tileset's tab is in. Each change takes effect at once. */
final class TileInspector extends ScrollPane {
    private final ObservableValue<TilesetMode> mode;
    private final VBox column = Widgets.styled(new VBox(), "tile-form");

    TileInspector(TilesetModel model, ObservableValue<TilesetMode> mode, Updates updates) {
        this.mode = mode;
        setFitToWidth(true);
        setId("tile-inspector");
        setContent(column);
        updates.add(this::rebuild).on(model.formOutdated()).on(mode);
    }

    /** The focus goes to the new control in the old one's place, so that the keyboard can go on. */
    private void rebuild() {
        int focused = Focus.stopsIn(column).toList().indexOf(Focus.ownerAround(this));
        Label help = Widgets.hint(mode.getValue().help());
        help.setMinHeight(USE_PREF_SIZE);
        column.getChildren().clear();
        column.getChildren().addAll(mode.getValue().controls());
        column.getChildren().add(help);
        if (focused >= 0) {
            Focus.stopsIn(column).skip(focused).findFirst().orElse(this).requestFocus();
        }
    }
}
