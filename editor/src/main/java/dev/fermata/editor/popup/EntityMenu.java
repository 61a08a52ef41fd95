package dev.fermata.editor.popup;

import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuId;
import dev.fermata.editor.ui.action.Menus;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;

/** The context menu of the viewport and of the hierarchy. */
public final class EntityMenu {
    private final Selection selection;
    private final Actions actions;
    private final Menus menus;

    private final ContextMenu menu = new ContextMenu();

    public EntityMenu(Selection selection, Actions actions, Menus menus) {
        this.selection = selection;
        this.actions = actions;
        this.menus = menus;
    }

    /** Runs once the menu has closed and any chosen action has run. */
    public void afterEachUse(Runnable work) {
        menu.setOnHidden(event -> Platform.runLater(work));
    }

    /** Offers the selection's actions, or those that create an entity if nothing is selected. */
    public void show(Node owner, double screenX, double screenY) {
        actions.refresh();
        MenuId wanted = selection.entities().isEmpty() ? MenuId.EMPTY_CONTEXT : MenuId.SELECTION_CONTEXT;
        menu.getItems().setAll(menus.items(wanted, Action::isEnabled));
        // The owner is the window and not the node, so that a click anywhere closes the menu.
        menu.show(owner.getScene().getWindow(), screenX, screenY);
    }
}
