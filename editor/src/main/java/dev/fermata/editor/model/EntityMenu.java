package dev.fermata.editor.model;

import dev.fermata.editor.ui.Action;
import dev.fermata.editor.ui.MenuId;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;

/** The context menu of the viewport and of the hierarchy. */
public final class EntityMenu {
    private final Session session;
    private final ContextMenu menu = new ContextMenu();

    public EntityMenu(Session session) {
        this.session = session;
    }

    /** Runs once the menu has closed and any chosen action has run. */
    public void afterEachUse(Runnable work) {
        menu.setOnHidden(event -> Platform.runLater(work));
    }

    /** For the selection if there is one, else for making something. */
    public void show(Node owner, double screenX, double screenY) {
        session.actions().refresh();
        MenuId wanted = session.selected().isEmpty() ? MenuId.EMPTY_CONTEXT : MenuId.SELECTION_CONTEXT;
        menu.getItems().setAll(session.menus().items(wanted, Action::isEnabled));
        // With a window and not a node as its owner, a click anywhere closes it.
        menu.show(owner.getScene().getWindow(), screenX, screenY);
    }
}
