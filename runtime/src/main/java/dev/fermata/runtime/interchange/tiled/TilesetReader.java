package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Makes a tileset file of each of Tiled's tilesets, once however many templates share it. */
final class TilesetReader {
    private static final Set<String> KEYS = KnownKeys.of(
            "type version tiledversion firstgid name class tilewidth tileheight spacing margin tilecount columns image",
            "imagewidth imageheight transparentcolor format objectalignment tileoffset grid tilerendersize fillmode",
            "properties propertytypes tiles terrains wangsets editorsettings tileproperties tilepropertytypes");

    private static final Set<String> TILE_KEYS = KnownKeys.of(
            "id type class probability x y width height image imagewidth imageheight transparentcolor format terrain",
            "properties objectgroup animation");

    /** Tiled's names of the nine object alignments, row by row. */
    private static final List<String> ANCHORS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final ImportJob job;
    private final ConversionReport report;
    private final Map<Path, GidTable.ImportedTileset> external;
    private final CustomProperties custom;

    TilesetReader(ImportJob job, CustomProperties custom, Map<Path, GidTable.ImportedTileset> external) {
        this.external = external;
        this.custom = custom;
        this.job = job;
        report = job.report();
    }

    /** Reads a map's or a template's tilesets. Each entry is a tileset, or names the file of one. */
    GidTable gids(List<MapNode> entries) {
        NavigableMap<Integer, GidTable.ImportedTileset> byFirst = new TreeMap<>();
        for (MapNode entry : entries) {
            int first = entry.integer("firstgid", 1);
            if (first < 1) {
                throw entry.expected("firstgid", "1 or more", entry.value("firstgid"));
            }
            byFirst.put(
                    first,
                    entry.has("source")
                            ? external.computeIfAbsent(
                                    entry.path("source"), file -> read(open(entry, "source", "tileset")))
                            : read(entry));
        }
        return new GidTable(byFirst, report);
    }

    /** Opens the tileset or template that a field names. A missing file is reported at the line that names it. */
    static MapNode open(MapNode owner, String field, String type) {
        Path file = owner.path(field);
        if (!Files.isRegularFile(file)) {
            throw owner.error("the " + type + " \"" + owner.text(field) + "\" is missing");
        }
        MapNode top = MapNode.read(file);
        if (!top.text("type", type).equals(type)) {
            throw top.error("this is not a " + type);
        }
        return top;
    }

    private GidTable.ImportedTileset read(MapNode set) {
        report.reportUnknownKeys(set, "a tileset's", KEYS);
        report.reportNonDefault(set, "a tileset's", "tilerendersize", "tile");
        report.reportNonDefault(set, "a tileset's", "fillmode", "stretch");
        set.child("grid")
                .ifPresent(grid -> report.reportNonDefault(grid, "a tileset's grid", "orientation", "orthogonal"));
        String name = set.text("name", "").isEmpty() ? FileSet.baseName(set.file()) : set.text("name");
        Optional<ImportedImages.ImportedImage> sheet = image(set, name);
        Optional<Vec2> size = sheet.flatMap(ImportedImages.ImportedImage::size);
        Tileset tileset = set.checked(() -> tileset(set, sheet, name));
        long count = size.map(pixels -> (long) tileset.columns()
                        * Tileset.fitting(pixels.y(), tileset.tileHeight(), tileset.margin(), tileset.spacing()))
                .orElse(sheet.isPresent() ? Long.MAX_VALUE : 0);
        int anchor = ANCHORS.indexOf(set.text("objectalignment", ""));
        return new GidTable.ImportedTileset(
                job.addTileset(name, tileset),
                tileset,
                count,
                Optional.of(new Vec2(anchor % 3, Math.floorDiv(anchor, 3)).times(0.5))
                        .filter(unused -> anchor >= 0));
    }

    private Tileset tileset(MapNode set, Optional<ImportedImages.ImportedImage> sheet, String name) {
        // A set of images that is empty has tiles of no size.
        int least = sheet.isPresent() ? Integer.MIN_VALUE : 1;
        Tileset plain = Tileset.sheet(
                sheet.map(ImportedImages.ImportedImage::path).orElse(""),
                Math.max(least, set.integer("tilewidth")),
                Math.max(least, set.integer("tileheight")),
                set.integer("margin", 0),
                set.integer("spacing", 0),
                1);
        // Tiled counts the columns from the image's present size, whatever the file says.
        double width =
                sheet.flatMap(ImportedImages.ImportedImage::size).map(Vec2::x).orElse(set.number("imagewidth", 0));
        int columns = width > 0
                ? Tileset.fitting(width, plain.tileWidth(), plain.margin(), plain.spacing())
                : set.integer("columns", 1);
        List<MapNode> tiles = tiles(set);
        return new Tileset(
                        plain.image(),
                        plain.tileWidth(),
                        plain.tileHeight(),
                        plain.margin(),
                        plain.spacing(),
                        Math.max(1, columns),
                        set.child("tileoffset")
                                .map(offset -> offset.point("x", "y"))
                                .orElse(Vec2.ZERO),
                        CustomProperties.withClass(custom.read(set), set.text("class", "")),
                        List.of(),
                        WangSets.read(set, tiles, report))
                .withTiles(tiles.stream()
                        .map(tile -> tile.checked(() -> tile(tile, plain, name)))
                        .toList());
    }

    /** Before Tiled 1.2, JSON had the tiles and their properties in two objects, by id. */
    private static List<MapNode> tiles(MapNode set) {
        if (set.value("tiles") instanceof Value.Items) {
            return set.children("tiles");
        }
        Map<String, Fields> byId = new LinkedHashMap<>();
        set.fields().fields("tiles").forEach((id, tile) -> byId.put(id, AnyType.fieldsOf(tile)));
        set.fields()
                .fields("tileproperties")
                .forEach((id, own) ->
                        byId.put(id, byId.getOrDefault(id, Fields.EMPTY).with("properties", own)));
        return byId.entrySet().stream()
                .map(tile -> set.with(tile.getValue().with("id", Value.of(tile.getKey()))))
                .toList();
    }

    private TileInfo tile(MapNode tile, Tileset plain, String name) {
        report.reportUnknownKeys(tile, "a tile's", TILE_KEYS);
        TileInfo info = TileInfo.plain(tile.integer("id"))
                .withWeight(tile.number("probability", 1))
                .withProperties(CustomProperties.withClass(custom.read(tile), CustomProperties.classOf(tile)))
                .withFrames(frames(tile));
        ImportedImages.ImportedImage image = image(tile, name + "_" + info.id()).orElse(null);
        if (image != null) {
            Vec2 size = image.size()
                    .orElse(new Vec2(
                            tile.number("imagewidth", plain.tileWidth()),
                            tile.number("imageheight", plain.tileHeight())));
            Vec2 corner = tile.point("x", "y");
            info = info.withImage(
                    image.path(),
                    new Rect(corner.x(), corner.y(), tile.number("width", size.x()), tile.number("height", size.y())));
        }
        return TileShapes.apply(tile, info, report);
    }

    private List<TileInfo.Shown> frames(MapNode tile) {
        List<TileInfo.Shown> frames = new ArrayList<>();
        for (MapNode frame : tile.children("animation")) {
            if (frame.number("duration") > 0) {
                frames.add(new TileInfo.Shown(frame.integer("tileid"), frame.number("duration") / 1000));
            } else {
                report.add(frame, "an animation's frame of no duration is left out");
            }
        }
        return frames;
    }

    private Optional<ImportedImages.ImportedImage> image(MapNode owner, String name) {
        if (!owner.text("image", "").isEmpty()) {
            return Optional.of(job.images().importImage(owner, "image", TiledColors.read(owner, "transparentcolor")));
        }
        return owner.has("embedded image")
                ? Optional.of(job.images().missing(owner, name, "an image that is embedded in the file isn't read"))
                : Optional.empty();
    }
}
