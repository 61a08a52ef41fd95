package dev.fermata.editor.session;

import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Actions;
import java.util.List;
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
        Actions actions = session.actions();
        actions.refresh();
        List<List<ActionId>> groups = session.selected().isEmpty()
                ? List.of(
                        Actions.range(ActionId.CREATE_EMPTY, ActionId.CREATE_SPRITE),
                        List.of(ActionId.PASTE, ActionId.FRAME, ActionId.PLAY_FROM_HERE))
                : List.of(
                        Actions.range(ActionId.CUT, ActionId.RENAME),
                        List.of(
                                ActionId.CREATE_CHILD,
                                ActionId.TOGGLE_VISIBLE,
                                ActionId.TOGGLE_LOCKED,
                                ActionId.FRAME,
                                ActionId.PIN_GHOST),
                        Actions.range(ActionId.MAKE_PREFAB, ActionId.KEEP_SPAWNED));
        menu.getItems()
                .setAll(actions.items(groups.stream()
                        .map(group -> group.stream()
                                .filter(act -> actions.get(act).isEnabled())
                                .toList())
                        .toList()));
        // With a window and not a node as its owner, a click anywhere closes it.
        menu.show(owner.getScene().getWindow(), screenX, screenY);
    }
}
