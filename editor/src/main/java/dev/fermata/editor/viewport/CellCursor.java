package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.transform.Boxes;
import java.util.Optional;

/** Lets the arrow keys stand in for the mouse: it moves the view's pointer from cell to cell. */
final class CellCursor {
    /** The view scrolls to keep the pointer this many screen pixels from its edges. */
    private static final double MARGIN = 40;

    private final DocumentView view;
    private final ViewNavigator navigator;
    private boolean placed;

    CellCursor(DocumentView view, ViewNavigator navigator) {
        this.view = view;
        this.navigator = navigator;
    }

    /** Goes on from the pointer, or else from the middle of the view. Returns false if the tool has no cells. */
    boolean move(Tool tool, Vec2 steps) {
        Optional<Vec2> target = tool.cellBeside(
                view.pointer().map(Pointer::world).orElse(view.transform().center()), steps);
        target.ifPresent(world -> {
            Vec2 screen = view.transform().toScreen(world);
            Vec2 inside = Boxes.nearest(
                    Rect.between(Vec2.ZERO, view.transform().size()).grown(-MARGIN), screen);
            if (!inside.equals(screen)) {
                navigator.move(transform -> transform.panned(inside.minus(screen)));
            }
            view.setMouse(view.transform().toScreen(world));
            placed = true;
        });
        return target.isPresent();
    }

    /** Whether the pointer is where the keys have put it, and not the mouse. */
    boolean isPlaced() {
        return placed;
    }

    void giveWayToMouse() {
        placed = false;
    }
}
