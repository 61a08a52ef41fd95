package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.runtime.interchange.convert.Import;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.TileLayer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What the levels of a project share: its tilesets, and the definitions of its layers and entities. */
final class Definitions {
    /** A tileset with its path in the project. */
    record Sheet(String file, Tileset tileset) {}

    private final Node top;
    private final Import job;
    private final Map<Integer, Node> layers;
    private final Map<Integer, Node> entities;
    private final Map<Integer, Node> tilesets;
    private final Map<Integer, ImportedImages.Picture> pictures = new HashMap<>();
    private final Map<Integer, Sheet> sheets = new HashMap<>();
    private final Map<Integer, String> swatches = new HashMap<>();

    Definitions(Node top, Import job) {
        this.top = top;
        this.job = job;
        layers = byUid("layers");
        entities = byUid("entities");
        tilesets = byUid("tilesets");
        tilesets.forEach((uid, tileset) -> {
            if (tileset.has("relPath")) {
                sheet(uid, tileset);
            }
        });
        for (Node layer : layers.values()) {
            if (!layer.items("autoRuleGroups").isEmpty()) {
                job.report().add(layer, "an auto layer keeps its tiles, but its rules are left out");
            }
        }
        if (!entities.isEmpty()
                || !top.items("enums").isEmpty()
                || !top.items("externalEnums").isEmpty()) {
            job.report().add(top, "the definitions of entities and enums are left out; each entity has its own values");
        }
    }

    static int cellSize(Node node, String name) {
        int size = node.whole(name);
        if (size < 1 || size > TileLayer.LARGEST_CELL) {
            throw node.expected(name, "1 to " + TileLayer.LARGEST_CELL, node.value(name));
        }
        return size;
    }

    /** The fields as if the project's own file had them. */
    Node inProject(Fields fields) {
        return top.with(fields);
    }

    Node layer(Node instance) {
        return find(layers, instance.whole("layerDefUid"), instance, "layer");
    }

    Node entity(Node instance) {
        return find(entities, instance.whole("defUid"), instance, "entity");
    }

    /** The image of a tileset; none if it is built into LDtk. */
    Optional<ImportedImages.Picture> picture(int uid, Node where) {
        Node tileset = find(tilesets, uid, where, "tileset");
        return tileset.has("relPath")
                ? Optional.of(pictures.computeIfAbsent(
                        uid, unused -> job.pictures().bring(tileset, "relPath", Optional.empty())))
                : Optional.empty();
    }

    Sheet sheet(int uid, Node where) {
        return sheets.computeIfAbsent(uid, unused -> {
            Node set = find(tilesets, uid, where, "tileset");
            String name = set.text("identifier");
            ImportedImages.Picture picture = picture(uid, where)
                    .orElseGet(
                            () -> job.pictures().missing(set, name, "the image of \"" + name + "\" isn't in a file"));
            Tileset tileset = set.checked(() -> tileset(set, picture.path()));
            return new Sheet(job.addTileset(name, tileset), tileset);
        });
    }

    /** The tileset of an IntGrid layer: a square of colour for each value, with the value as its id. */
    String swatches(Node layer) {
        return swatches.computeIfAbsent(
                layer.whole("uid"), unused -> layer.checked(() -> IntGridTileset.add(layer, job)));
    }

    private static Tileset tileset(Node set, String image) {
        int size = cellSize(set, "tileGridSize");
        int padding = set.whole("padding", 0);
        int spacing = set.whole("spacing", 0);
        // LDtk counts a column that the image's edge cuts off.
        int columns =
                set.whole("__cWid", (int) Math.ceil((set.number("pxWid", size) - 2.0 * padding) / (size + spacing)));
        Map<Integer, Map<String, Value>> properties = new TreeMap<>();
        for (Node tag : set.children("enumTags")) {
            for (int id : tag.wholes("tileIds")) {
                properties.computeIfAbsent(id, unused -> new TreeMap<>()).put(tag.text("enumValueId"), Value.of(true));
            }
        }
        for (Node data : set.children("customData")) {
            properties
                    .computeIfAbsent(data.whole("tileId"), unused -> new TreeMap<>())
                    .put("data", data.value("data"));
        }
        return Tileset.sheet(image, size, size, padding, spacing, Math.max(1, columns))
                .withTiles(properties.entrySet().stream()
                        .map(tile -> TileInfo.plain(tile.getKey()).withProperties(Fields.of(tile.getValue())))
                        .toList());
    }

    private Map<Integer, Node> byUid(String list) {
        Map<Integer, Node> all = new LinkedHashMap<>();
        top.children(list).forEach(each -> all.put(each.whole("uid"), each));
        return all;
    }

    private static Node find(Map<Integer, Node> all, int uid, Node where, String what) {
        Node found = all.get(uid);
        if (found == null) {
            throw where.refusal("the project defines no " + what + " with the uid " + uid);
        }
        return found;
    }
}
