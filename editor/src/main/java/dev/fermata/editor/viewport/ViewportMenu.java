package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.popup.EntityMenu;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;

/** Opens the context menu in the viewport, after selecting the entity under the mouse. */
record ViewportMenu(EntityMenu menu, Picker picker, Selection selection, DocumentView view) {
    void attachTo(Node viewport) {
        menu.afterEachUse(() -> view.setMenuPoint(null));
        viewport.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (!event.isKeyboardTrigger()) {
                Vec2 screen = new Vec2(event.getX(), event.getY());
                selectAt(screen);
                view.setMenuPoint(screen);
            }
            menu.show(viewport, event.getScreenX(), event.getScreenY());
        });
    }

    private void selectAt(Vec2 screen) {
        List<EntityNode> under = picker.at(view.transform().toWorld(screen)).stream()
                .filter(entity -> !entity.has(Components.TILES))
                .toList();
        if (under.stream().noneMatch(selection::contains)) {
            selection.set(under.stream().limit(1).map(EntityNode::id).toList());
        }
    }
}
