package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.TileValues;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws the tileset of an IntGrid layer. */
final class IntGridTileset {
    private IntGridTileset() {}

    /** Adds the tileset to the import, and returns its path in the project. */
    static String add(MapNode layer, ImportJob job) {
        int size = Definitions.cellSize(layer, "gridSize");
        List<MapNode> values = layer.children("intGridValues");
        int columns = (int) Math.max(1, Math.ceil(Math.sqrt(values.size())));
        BufferedImage image;
        try {
            image = ImageFile.blank((long) columns * size, (long) columns * size);
        } catch (IOException tooLarge) {
            throw layer.error("the layer has too many values for cells of this size");
        }
        String name = layer.text("identifier") + "_values";
        List<Rect> regions = new ArrayList<>();
        int[] row = new int[size];
        for (MapNode value : values) {
            Color color = value.checked(() -> Color.of(value.text("color", "#ffffff")));
            Arrays.fill(row, 0xff000000 | (color.red() << 16) | (color.green() << 8) | color.blue());
            int left = regions.size() % columns * size;
            int top = regions.size() / columns * size;
            // A stride of 0 repeats the one row.
            image.setRGB(left, top, size, size, row, 0, 0);
            regions.add(new Rect(left, top, size, size));
        }
        String path = job.images().add(name, image);
        List<TileInfo> tiles = IntStream.range(0, values.size())
                .mapToObj(i -> tile(values.get(i), i).withImage(path, regions.get(i)))
                .toList();
        return job.addTileset(name, Tileset.sheet("", size, size, 0, 0, columns).withTiles(tiles));
    }

    private static TileInfo tile(MapNode value, int index) {
        int number = value.integer("value", index + 1);
        return TileInfo.plain(number)
                .withProperties(Fields.of(TileValues.NUMBER, Value.of(number))
                        .with(TileValues.NAME, value.has("identifier") ? value.value("identifier") : null));
    }
}
