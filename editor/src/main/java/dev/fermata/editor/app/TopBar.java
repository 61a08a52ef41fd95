package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;

/** The menus, the scene's name, and the way into the palette. */
final class TopBar extends HBox {
    private final Session session;
    private final Label title = Widgets.label("", "document-title");

    TopBar(Session session) {
        this.session = session;
        Actions actions = session.actions();
        MenuBar menus = session.menus().bar();
        Button palette = actions.button(WindowActions.PALETTE);
        palette.setText(WindowActions.PALETTE.label() + "   " + WindowActions.PALETTE.shortcut());

        title.setId("document-title");
        menus.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(menus, Widgets.growing(title), palette);
        getStyleClass().add("top-bar");
    }

    /** The project's and the scene's name, with a dot while that is unsaved. */
    static String title(Session session) {
        Document document = session.bench().document();
        return Folders.name(session.bench().project().root()) + " / " + Folders.name(document.file())
                + (document.isUnsaved() ? " ●" : "");
    }

    void refresh() {
        title.setText(title(session));
    }
}
