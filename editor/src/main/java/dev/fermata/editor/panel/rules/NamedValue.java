package dev.fermata.editor.panel.rules;

import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.TileValues;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;

/** One of the values that a rule layer is painted with. */
record NamedValue(String name, TileInfo tile) {
    static List<NamedValue> allOf(Tileset values) {
        return values.tiles().stream()
                .filter(tile -> tile.id() > 0 && tile.id() <= CellCondition.MAX_VALUE)
                .flatMap(tile -> TileValues.nameOf(tile).map(name -> new NamedValue(name, tile)).stream())
                .toList();
    }

    int id() {
        return tile.id();
    }
}
