package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.TileLayer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What the levels of a project share: its tilesets, and the definitions of its layers and entities. */
final class Definitions {
    /** A tileset with its path in the project. */
    record Sheet(String file, Tileset tileset) {}

    private final MapNode defs;
    private final ImportJob job;
    private final Map<Integer, MapNode> layers;
    private final Map<Integer, MapNode> entities;
    private final Map<Integer, MapNode> tilesets;
    private final Map<Integer, ImportedImages.ImportedImage> images = new HashMap<>();
    private final Map<Integer, Sheet> sheets = new HashMap<>();
    private final Map<Integer, String> intGridTileset = new HashMap<>();
    private final Map<String, List<String>> enums = new HashMap<>();

    Definitions(MapNode defs, ImportJob job) {
        this.defs = defs;
        this.job = job;
        layers = byUid("layers");
        entities = byUid("entities");
        tilesets = byUid("tilesets");
        tilesets.forEach((uid, tileset) -> {
            if (tileset.has("relPath")) {
                sheet(uid, tileset);
            }
        });
        for (String list : List.of("enums", "externalEnums")) {
            for (MapNode definition : defs.children(list)) {
                List<String> values = definition.children("values").stream()
                        .map(value -> value.text("id", ""))
                        .toList();
                enums.put(
                        definition.text("identifier", ""), ImportProperties.options(values, definition, job.report()));
            }
        }
        if (!entities.isEmpty()) {
            job.report().add(defs, "the definitions of entities are left out; each entity has its own values");
        }
    }

    static int cellSize(MapNode node, String name) {
        int size = node.integer(name);
        if (size < 1 || size > TileLayer.LARGEST_CELL) {
            throw node.expected(name, "1 to " + TileLayer.LARGEST_CELL, node.value(name));
        }
        return size;
    }

    /** Wraps fields in a node of the project file, so that paths in them are relative to it. */
    MapNode inProject(Fields fields) {
        return defs.with(fields);
    }

    /** A choice among the values of an enum, with none chosen. */
    Property choice(String name) {
        return new Property(Property.Kind.CHOICE, Value.NONE, enums.getOrDefault(name, List.of()), name);
    }

    /** The property for a file. Its path is relative to the project, also in a level that has a file of its own. */
    Value file(Value path) {
        return job.fileProperty(inProject(Fields.of("path", path)), "path");
    }

    MapNode layer(MapNode instance) {
        return find(layers, instance.integer("layerDefUid"), instance, "layer");
    }

    MapNode entity(MapNode instance) {
        return find(entities, instance.integer("defUid"), instance, "entity");
    }

    /** The image of a tileset, or nothing if the tileset is built into LDtk. */
    Optional<ImportedImages.ImportedImage> image(int uid, MapNode where) {
        MapNode tileset = find(tilesets, uid, where, "tileset");
        return tileset.has("relPath")
                ? Optional.of(images.computeIfAbsent(
                        uid, unused -> job.images().importImage(tileset, "relPath", Optional.empty())))
                : Optional.empty();
    }

    Sheet sheet(int uid, MapNode where) {
        return sheets.computeIfAbsent(uid, unused -> {
            MapNode set = find(tilesets, uid, where, "tileset");
            String name = set.text("identifier");
            ImportedImages.ImportedImage image = image(uid, where)
                    .orElseGet(() -> job.images().missing(set, name, "the image of \"" + name + "\" isn't in a file"));
            Tileset tileset = set.checked(() -> tileset(set, image.path()));
            return new Sheet(job.addTileset(name, tileset), tileset);
        });
    }

    /** A text with a character for each of a tileset's tiles, which is 1 if LDtk found the tile opaque. */
    String opaqueTiles(int uid, MapNode where) {
        return find(tilesets, uid, where, "tileset")
                .child("cachedPixelData")
                .map(data -> data.text("opaqueTiles", ""))
                .orElse("");
    }

    /** The tileset of an IntGrid layer: a square of colour for each value, with the value as its id. */
    String intGridTileset(MapNode layer) {
        return intGridTileset.computeIfAbsent(
                layer.integer("uid"), unused -> layer.checked(() -> IntGridTileset.add(layer, job)));
    }

    private static Tileset tileset(MapNode set, String image) {
        int size = cellSize(set, "tileGridSize");
        int padding = set.integer("padding", 0);
        int spacing = set.integer("spacing", 0);
        // LDtk counts a column that the image's edge cuts off.
        int columns =
                set.integer("__cWid", (int) Math.ceil((set.number("pxWid", size) - 2.0 * padding) / (size + spacing)));
        Map<Integer, Map<String, Value>> properties = new TreeMap<>();
        for (MapNode tag : set.children("enumTags")) {
            for (int id : tag.integers("tileIds")) {
                properties.computeIfAbsent(id, unused -> new TreeMap<>()).put(tag.text("enumValueId"), Value.of(true));
            }
        }
        for (MapNode data : set.children("customData")) {
            properties
                    .computeIfAbsent(data.integer("tileId"), unused -> new TreeMap<>())
                    .put("data", data.value("data"));
        }
        return Tileset.sheet(image, size, size, padding, spacing, Math.max(1, columns))
                .withTiles(properties.entrySet().stream()
                        .map(tile -> TileInfo.plain(tile.getKey()).withProperties(Fields.of(tile.getValue())))
                        .toList());
    }

    private Map<Integer, MapNode> byUid(String list) {
        Map<Integer, MapNode> all = new LinkedHashMap<>();
        defs.children(list).forEach(each -> all.put(each.integer("uid"), each));
        return all;
    }

    private static MapNode find(Map<Integer, MapNode> all, int uid, MapNode where, String what) {
        MapNode found = all.get(uid);
        if (found == null) {
            throw where.error("the project defines no " + what + " with the uid " + uid);
        }
        return found;
    }
}
