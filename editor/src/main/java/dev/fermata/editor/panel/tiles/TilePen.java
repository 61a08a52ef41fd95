package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;
import java.util.Optional;

/** A setting that is painted over a tileset's tiles. */
interface TilePen {
    /**
     * A tile that a stroke has touched.
     *
     * @param place from 0 to 1 across and down the tile's cell; empty for the whole tile
     */
    record Spot(int id, Optional<Vec2> place) {}

    /** Names the step of undo. */
    String label();

    /** Returns the tileset with the setting painted on the spots, or taken off them. */
    Tileset paint(Tileset tileset, List<Spot> spots, boolean erase);

    static List<Integer> idsOf(List<Spot> spots) {
        return spots.stream().map(Spot::id).distinct().toList();
    }
}
