package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.tiled.WangSets;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a tileset into the map, so that the map is one file. */
final class TilesetWriter {
    /** Tiled needs a colour for each terrain. */
    private static final List<String> COLORS =
            List.of("#e5484d", "#46a758", "#3e63dd", "#f0883e", "#8e4ec6", "#12a594");

    private final ImageLinks images;
    private final PropertyWriter properties;

    TilesetWriter(ImageLinks images, PropertyWriter properties) {
        this.images = images;
        this.properties = properties;
    }

    Fields write(TilesetTable.Entry entry) {
        Tileset tileset = entry.tileset;
        Fields named = Fields.of("firstgid", Value.of(entry.firstGid)).with("name", Value.of(entry.name));
        return named.withAll(isSheet(tileset) ? sheet(entry) : collection(entry))
                .with("tileoffset", tileset.offset().length() == 0 ? null : Coordinates.point(tileset.offset()))
                .withAll(properties.withClass(tileset.properties(), "class"))
                .with(
                        "wangsets",
                        PropertyWriter.list(tileset.terrainSets().stream().map(TilesetWriter::wangSet)));
    }

    /** Tiled counts the columns from the image, so a sheet whose image has grown must be written as single images. */
    private boolean isSheet(Tileset tileset) {
        return !tileset.image().isEmpty()
                && tileset.tiles().stream().allMatch(tile -> tile.image().isEmpty())
                && images.size(tileset.image())
                        .map(size -> Tileset.fitting(size.x(), tileset.tileWidth(), tileset.margin(), tileset.spacing())
                                == tileset.columns())
                        .orElse(true);
    }

    private Fields sheet(TilesetTable.Entry entry) {
        Tileset tileset = entry.tileset;
        int count = images.size(tileset.image())
                .map(size -> tileset.ids(size.y()).size())
                .orElse(entry.used.isEmpty() ? 0 : entry.used.last() + 1);
        return sized(tileset.tileWidth(), tileset.tileHeight(), count, tileset.columns())
                .with("margin", Value.of(tileset.margin()))
                .with("spacing", Value.of(tileset.spacing()))
                .withAll(images.link(tileset.image()))
                .with("tiles", PropertyWriter.list(tileset.tiles().stream().map(tile -> tile(tileset, tile))));
    }

    private Fields collection(TilesetTable.Entry entry) {
        Tileset tileset = entry.tileset;
        SortedSet<Integer> ids = new TreeSet<>(entry.used);
        for (TileInfo tile : tileset.tiles()) {
            ids.add(tile.id());
            tile.frames().forEach(frame -> ids.add(frame.tile()));
        }
        tileset.terrainSets().forEach(set -> set.tiles().forEach(marked -> ids.add(marked.tile())));
        ids.removeIf(id -> tileset.sprite(id).image().isEmpty());
        Rect largest = ids.stream()
                .map(id -> tileset.sprite(id).region())
                .map(region -> new Rect(0, 0, region.width(), region.height()))
                .reduce(new Rect(0, 0, 1, 1), Rect::union);
        return sized((int) largest.width(), (int) largest.height(), ids.size(), 0)
                .with(
                        "tiles",
                        PropertyWriter.list(ids.stream()
                                .map(id -> tile(tileset, tileset.info(id))
                                        .withAll(images.link(
                                                tileset.sprite(id).image(),
                                                tileset.sprite(id).region())))));
    }

    private static Fields sized(int width, int height, int count, int columns) {
        return Fields.of("tilewidth", Value.of(width))
                .with("tileheight", Value.of(height))
                .with("tilecount", Value.of(count))
                .with("columns", Value.of(columns));
    }

    private Fields tile(Tileset tileset, TileInfo tile) {
        Stream<Fields> frames = tile.frames().stream()
                .map(frame -> Fields.of("tileid", Value.of(frame.tile()))
                        .with("duration", Value.of(Math.max(1, Math.round(frame.seconds() * 1000)))));
        return Fields.of("id", Value.of(tile.id()))
                .with("probability", tile.weight() == 1 ? null : Value.of(tile.weight()))
                .withAll(properties.withClass(tile.properties(), "type"))
                .with("objectgroup", tile.collision() == TileInfo.Collision.NONE ? null : collision(tileset, tile))
                .with("animation", PropertyWriter.list(frames));
    }

    private static Fields collision(Tileset tileset, TileInfo tile) {
        Rect region = tileset.sprite(tile.id()).region();
        List<List<Vec2>> polygons = tile.fillsCell()
                ? List.of(Outlines.corners(new Rect(0, 0, region.width(), region.height())))
                : tile.polygons();
        List<Fields> shapes = Stream.concat(
                        polygons.stream().map(TilesetWriter::shape),
                        tile.polylines().stream().map(line -> path("polyline", line)))
                .toList();
        Stream<Fields> objects = IntStream.range(0, shapes.size())
                .mapToObj(i -> Fields.of("id", Value.of(i + 1))
                        .with(
                                "type",
                                tile.collision() == TileInfo.Collision.ONE_WAY
                                        ? Value.of(ImportProperties.ONE_WAY)
                                        : null)
                        .with("visible", Value.of(true))
                        .withAll(shapes.get(i)));
        return Fields.of("type", Value.of("objectgroup"))
                .with("draworder", Value.of("index"))
                .with("opacity", Value.of(1))
                .with("visible", Value.of(true))
                .with("objects", Value.Items.of(objects));
    }

    private static Fields shape(List<Vec2> polygon) {
        Rect box = Rect.between(polygon.get(0), polygon.get(2));
        return polygon.equals(Outlines.corners(box))
                ? Coordinates.point(polygon.get(0))
                        .with("width", Value.of(box.width()))
                        .with("height", Value.of(box.height()))
                : path("polygon", polygon);
    }

    private static Fields path(String kind, List<Vec2> points) {
        return Coordinates.point(Vec2.ZERO)
                .with(kind, Value.Items.of(points.stream().map(Coordinates::point)));
    }

    private static Fields wangSet(TerrainSet set) {
        String type = switch (set.kind()) {
            case CORNERS -> "corner";
            case EDGES -> "edge";
            case MIXED -> "mixed";
        };
        Stream<Fields> colors = IntStream.range(0, set.terrains().size())
                .mapToObj(i -> Fields.of("name", Value.of(set.terrains().get(i)))
                        .with("color", Value.of(COLORS.get(i % COLORS.size())))
                        .with("tile", Value.of(-1))
                        .with("probability", Value.of(1)));
        Stream<Fields> tiles = set.tiles().stream()
                .map(tile -> Fields.of("tileid", Value.of(tile.tile())).with("wangid", wangId(set.kind(), tile)));
        return Fields.of("name", Value.of(set.name()))
                .with("type", Value.of(type))
                .with("tile", Value.of(-1))
                .with("colors", Value.Items.of(colors))
                .with("wangtiles", Value.Items.of(tiles));
    }

    /** A tile's Wang id, with 0 for the marks that the set's kind ignores. */
    private static Value wangId(TerrainSet.Kind kind, TerrainSet.Marked tile) {
        return Value.Items.of(IntStream.range(0, WangSets.SLOTS.size())
                .map(i -> kind == (i % 2 == 0 ? TerrainSet.Kind.CORNERS : TerrainSet.Kind.EDGES)
                        ? 0
                        : tile.marks().get(WangSets.SLOTS.get(i)))
                .mapToObj(Value::of));
    }
}
