package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.Import;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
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

    /** Row by row. */
    private static final List<String> ANCHORS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final Import job;
    private final ConversionReport report;
    private final Map<Path, Gids.Source> external = new HashMap<>();

    TilesetReader(Import job) {
        this.job = job;
        report = job.report();
    }

    /** Each entry is a tileset, or names the file of one. */
    Gids gids(List<Node> entries) {
        NavigableMap<Integer, Gids.Source> byFirst = new TreeMap<>();
        for (Node entry : entries) {
            int first = entry.whole("firstgid", 1);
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
        return new Gids(byFirst, report);
    }

    /** The tileset or template that a field names. One that is missing is refused at the place that asks for it. */
    static Node open(Node owner, String field, String type) {
        Path file = owner.path(field);
        if (!Files.isRegularFile(file)) {
            throw owner.refusal("the " + type + " \"" + owner.text(field) + "\" is missing");
        }
        Node top = Node.read(file);
        if (!top.text("type", type).equals(type)) {
            throw top.refusal("this is not a " + type);
        }
        return top;
    }

    private Gids.Source read(Node set) {
        report.unknown(set, "a tileset's", KEYS);
        report.unusual(set, "a tileset's", "tilerendersize", "tile");
        report.unusual(set, "a tileset's", "fillmode", "stretch");
        set.child("grid").ifPresent(grid -> report.unusual(grid, "a tileset's grid", "orientation", "orthogonal"));
        String name = set.text("name", "").isEmpty() ? FileSet.baseName(set.file()) : set.text("name");
        Optional<ImportedImages.Picture> sheet = picture(set, name);
        Optional<Vec2> size = sheet.flatMap(ImportedImages.Picture::size);
        Tileset tileset = set.checked(() -> tileset(set, sheet, name));
        long count = size.map(pixels -> (long) tileset.columns()
                        * Tileset.fitting(pixels.y(), tileset.tileHeight(), tileset.margin(), tileset.spacing()))
                .orElse(sheet.isPresent() ? Long.MAX_VALUE : 0);
        int anchor = ANCHORS.indexOf(set.text("objectalignment", ""));
        return new Gids.Source(
                job.addTileset(name, tileset),
                tileset,
                count,
                Optional.of(new Vec2(anchor % 3, Math.floorDiv(anchor, 3)).times(0.5))
                        .filter(unused -> anchor >= 0));
    }

    private Tileset tileset(Node set, Optional<ImportedImages.Picture> sheet, String name) {
        // A set of images that is empty has tiles of no size.
        int least = sheet.isPresent() ? Integer.MIN_VALUE : 1;
        Tileset plain = Tileset.sheet(
                sheet.map(ImportedImages.Picture::path).orElse(""),
                Math.max(least, set.whole("tilewidth")),
                Math.max(least, set.whole("tileheight")),
                set.whole("margin", 0),
                set.whole("spacing", 0),
                1);
        // Tiled goes by the image as it is now, whatever the file says.
        double width = sheet.flatMap(ImportedImages.Picture::size).map(Vec2::x).orElse(set.number("imagewidth", 0));
        int columns = width > 0
                ? Tileset.fitting(width, plain.tileWidth(), plain.margin(), plain.spacing())
                : set.whole("columns", 1);
        List<Node> tiles = tiles(set);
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
                        CustomProperties.withClass(CustomProperties.read(set, report), set.text("class", "")),
                        List.of(),
                        WangSets.read(set, tiles, report))
                .withTiles(tiles.stream()
                        .map(tile -> tile.checked(() -> tile(tile, plain, name)))
                        .toList());
    }

    /** Before Tiled 1.2, JSON had the tiles and their properties in two objects, by id. */
    private static List<Node> tiles(Node set) {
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

    private TileInfo tile(Node tile, Tileset plain, String name) {
        report.unknown(tile, "a tile's", TILE_KEYS);
        TileInfo info = TileInfo.plain(tile.whole("id"))
                .withWeight(tile.number("probability", 1))
                .withProperties(
                        CustomProperties.withClass(CustomProperties.read(tile, report), CustomProperties.classOf(tile)))
                .withFrames(frames(tile));
        ImportedImages.Picture picture = picture(tile, name + "_" + info.id()).orElse(null);
        if (picture != null) {
            Vec2 size = picture.size()
                    .orElse(new Vec2(
                            tile.number("imagewidth", plain.tileWidth()),
                            tile.number("imageheight", plain.tileHeight())));
            Vec2 corner = tile.point("x", "y");
            info = info.withImage(
                    picture.path(),
                    new Rect(corner.x(), corner.y(), tile.number("width", size.x()), tile.number("height", size.y())));
        }
        return TileShapes.apply(tile, info, report);
    }

    private List<TileInfo.Shown> frames(Node tile) {
        List<TileInfo.Shown> frames = new ArrayList<>();
        for (Node frame : tile.children("animation")) {
            if (frame.number("duration") > 0) {
                frames.add(new TileInfo.Shown(frame.whole("tileid"), frame.number("duration") / 1000));
            } else {
                report.add(frame, "an animation's frame of no duration is left out");
            }
        }
        return frames;
    }

    private Optional<ImportedImages.Picture> picture(Node owner, String name) {
        if (!owner.text("image", "").isEmpty()) {
            return Optional.of(job.pictures().bring(owner, "image", Colors.read(owner, "transparentcolor")));
        }
        return owner.has("embedded image")
                ? Optional.of(job.pictures().missing(owner, name, "an image that is embedded in the file isn't read"))
                : Optional.empty();
    }
}
