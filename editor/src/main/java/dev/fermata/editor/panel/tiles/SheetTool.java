package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import java.util.Optional;

/** What the mouse does on the sheet in a tileset's tab. Tools use no control, so they are tested without a window. */
interface SheetTool {
    /**
     * The mouse on the sheet.
     *
     * @param at in the sheet's pixels
     * @param reach how far a click may miss a handle, in the sheet's pixels
     * @param secondary whether the button is the right one
     */
    record Point(Vec2 at, double reach, boolean secondary, boolean shift, boolean shortcut) {}

    void press(Point point);

    void drag(Point point);

    void release();

    /** Drops whatever is under way. */
    void cancel();

    /** Ends what takes several clicks. */
    default void finish() {}

    /** The block of cells that is being dragged out. */
    default Optional<Area> block() {
        return Optional.empty();
    }
}
