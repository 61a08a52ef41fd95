package dev.fermata.runtime.tiles;

import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tile with a name is a value, such as "wall". The tiles of a rule layer's values are such tiles. */
public final class TileValues {
    /** The property that holds the name. */
    public static final String NAME = "name";

    /** The property that holds an imported value's number, which stands in for a missing name. */
    public static final String NUMBER = "value";

    private TileValues() {}

    public static Optional<String> nameOf(TileInfo tile) {
        return Stream.of(NAME, NUMBER)
                .flatMap(key -> Stream.ofNullable(tile.properties().get(key)))
                .map(JsonWriter::plain)
                .findFirst();
    }

    /** Returns the code of the layer's first tile with this name, and refuses a name that none has. */
    public static int codeOf(String name, TileLayer layer, TilesetLookup tilesets) {
        List<String> known = new ArrayList<>();
        for (int index = 0; index < layer.tilesets().size(); index++) {
            for (TileInfo tile : tilesets.get(layer.tilesets().get(index))
                    .map(Tileset::tiles)
                    .orElse(List.of())) {
                Optional<String> own = nameOf(tile);
                if (own.isPresent() && own.get().equals(name)) {
                    return TileCode.of(index, tile.id(), 0);
                }
                own.ifPresent(known::add);
            }
        }
        throw new BadInput("the layer has no value \"" + name + "\"" + Suggestions.hint(name, known));
    }
}
