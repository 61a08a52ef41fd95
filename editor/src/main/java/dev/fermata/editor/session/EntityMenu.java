package dev.fermata.editor.session;

import dev.fermata.editor.ui.Act;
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
        List<List<Act>> groups = session.selected().isEmpty()
                ? List.of(
                        Actions.range(Act.CREATE_EMPTY, Act.CREATE_SPRITE),
                        List.of(Act.PASTE, Act.FRAME, Act.PLAY_FROM_HERE))
                : List.of(
                        Actions.range(Act.CUT, Act.RENAME),
                        List.of(Act.CREATE_CHILD, Act.TOGGLE_VISIBLE, Act.TOGGLE_LOCKED, Act.FRAME, Act.PIN_GHOST),
                        Actions.range(Act.MAKE_PREFAB, Act.KEEP_SPAWNED));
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
