package dev.fermata.editor.panel.tiles;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Paints properties onto tiles, beside those that they have. Erasing removes the properties of these names. */
final class PropertyPen implements TilePen {
    private Fields properties = Fields.EMPTY;

    Fields properties() {
        return properties;
    }

    void use(Fields next) {
        properties = next;
    }

    /** Each property and value that the tileset uses, with the number of tiles that have it. */
    static Map<Fields, Integer> inUse(Tileset tileset) {
        Map<Fields, Integer> counts = new LinkedHashMap<>();
        tileset.tiles()
                .forEach(tile -> tile.properties()
                        .forEach((name, value) -> counts.merge(Fields.of(name, value), 1, Integer::sum)));
        return counts;
    }

    /** Whether painting the tile would change nothing. */
    boolean isOn(TileInfo tile) {
        return !properties.isEmpty() && tile.properties().withAll(properties).equals(tile.properties());
    }

    /** The tile's values of the pen's properties, or the names of all of its own while the pen has none. */
    String caption(TileInfo tile) {
        return properties.isEmpty()
                ? String.join(" ", tile.properties().names())
                : properties.names().stream()
                        .flatMap(name -> Stream.ofNullable(tile.properties().get(name)))
                        .map(JsonWriter::plain)
                        .collect(Collectors.joining(" "));
    }

    @Override
    public String label() {
        return "Paint properties";
    }

    @Override
    public Tileset paint(Tileset tileset, List<Spot> spots, boolean erase) {
        if (properties.isEmpty()) {
            throw new BadInput("add a property to paint in the inspector first");
        }
        return tileset.withEach(
                TilePen.idsOf(spots),
                tile -> tile.withProperties(
                        erase
                                ? tile.properties().filter((name, value) -> properties.get(name) == null)
                                : tile.properties().withAll(properties).sorted()));
    }
}
