package dev.fermata.editor.app;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;

/** The menus, the scene's name, and the button that opens the palette. */
final class TopBar extends HBox {
    private final Label title = Widgets.label("", "document-title");

    TopBar(MenuBar menus, Actions actions) {
        Button palette = actions.button(WindowActions.PALETTE);
        actions.showKeys(
                () -> palette.setText(WindowActions.PALETTE.label() + "   " + actions.shortcut(WindowActions.PALETTE)));

        title.setId("document-title");
        menus.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(menus, Widgets.growing(title), palette);
        getStyleClass().add("top-bar");
    }

    void setTitle(String text) {
        title.setText(text);
    }
}
