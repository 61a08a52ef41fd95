package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.action.ActionId;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** One way of working in a tileset's tab: its tool, its controls in the inspector, and what it draws over the tiles. */
interface TilesetMode {
    ActionId action();

    SheetTool tool();

    /** Says what the mouse does. */
    String help();

    /** Makes the inspector's controls for the present state. */
    List<Node> controls();

    void paintTile(SheetGraphics sheet, int id);

    /** Draws over all tiles. The pointer is empty while it is outside the sheet's view. */
    default void paintOver(SheetGraphics sheet, Optional<SheetTool.Point> pointer) {}

    /** Whether it works inside one tile, which should then show large. */
    default boolean worksInsideTile() {
        return false;
    }
}
