package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Converts Wang sets, and the terrains of older versions of Tiled, to terrain sets. */
public final class WangSets {
    /** The mark that each part of a Wang id stands for. They go clockwise from the top, sides and corners in turn. */
    public static final List<Integer> SLOTS = List.of(1, 2, 5, 8, 7, 6, 3, 0);

    private static final Set<String> KEYS = KnownKeys.of("name type tile colors cornercolors edgecolors wangtiles");
    private static final Set<String> COLOR_KEYS = KnownKeys.of("name color tile probability");
    private static final Set<String> TILE_KEYS = KnownKeys.of("tileid wangid hflip vflip dflip");

    private WangSets() {}

    static List<TerrainSet> read(MapNode tileset, List<MapNode> tiles, ConversionReport report) {
        List<TerrainSet> sets = new ArrayList<>();
        if (!tileset.items("terrains").isEmpty()) {
            sets.add(ofTerrains(tileset, tiles, report));
        }
        tileset.children("wangsets").forEach(set -> sets.add(ofWangSet(set, report)));
        return sets;
    }

    private static TerrainSet ofWangSet(MapNode set, ConversionReport report) {
        report.reportUnknownKeys(set, "a Wang set's", KEYS);
        // Before Tiled 1.5, sides and corners each had colours of their own.
        int sideColors = set.items("edgecolors").size();
        List<String> names = Stream.of("colors", "edgecolors", "cornercolors")
                .flatMap(list -> set.children(list).stream())
                .map(color -> name(color, report))
                .toList();
        String defaultType = set.items("cornercolors").isEmpty()
                ? sideColors > 0 ? "edge" : "mixed"
                : sideColors > 0 ? "mixed" : "corner";
        TerrainSet.Kind kind = switch (set.text("type", defaultType)) {
            case "corner" -> TerrainSet.Kind.CORNERS;
            case "edge" -> TerrainSet.Kind.EDGES;
            default -> TerrainSet.Kind.MIXED;
        };
        List<TerrainSet.Marked> tiles = new ArrayList<>();
        for (MapNode tile : set.children("wangtiles")) {
            report.reportUnknownKeys(tile, "a Wang tile's", TILE_KEYS);
            if (Stream.of("hflip", "vflip", "dflip").anyMatch(flip -> tile.flag(flip, false))) {
                report.add(tile, "a flipped Wang tile is left out");
                continue;
            }
            int[] parts = wangId(tile);
            int[] marks = new int[TerrainSet.MARKS];
            for (int i = 0; i < parts.length; i++) {
                marks[SLOTS.get(i)] = parts[i] + (i % 2 == 1 && parts[i] > 0 ? sideColors : 0);
            }
            tiles.add(markedTile(tile, tile.integer("tileid"), marks, names.size()));
        }
        return new TerrainSet(set.text("name", ""), kind, names, tiles);
    }

    private static TerrainSet ofTerrains(MapNode tileset, List<MapNode> tiles, ConversionReport report) {
        List<String> names = tileset.children("terrains").stream()
                .map(terrain -> name(terrain, report))
                .toList();
        List<TerrainSet.Marked> marked = tiles.stream()
                .filter(tile -> tile.has("terrain"))
                .map(tile -> {
                    int[] at = list(tile, "terrain", 4);
                    int[] marks = {at[0] + 1, 0, at[1] + 1, 0, 0, 0, at[2] + 1, 0, at[3] + 1};
                    return markedTile(tile, tile.integer("id"), marks, names.size());
                })
                .toList();
        return new TerrainSet("Terrains", TerrainSet.Kind.CORNERS, names, marked);
    }

    private static String name(MapNode terrain, ConversionReport report) {
        report.add(terrain, "a terrain's colour and icon are left out");
        report.reportUnknownKeys(terrain, "a terrain's", COLOR_KEYS);
        report.reportNonDefault(terrain, "a terrain's", "probability", "1");
        return terrain.text("name", "");
    }

    /** Tiled doesn't mark a tile's middle, so that gets the terrain which is most common on the tile's edge. */
    private static TerrainSet.Marked markedTile(MapNode where, int tile, int[] marks, int terrains) {
        if (Arrays.stream(marks).anyMatch(mark -> mark < 0 || mark > terrains)) {
            throw where.error("the tile is marked with a terrain that its set doesn't have");
        }
        marks[TerrainSet.MIDDLE] = Arrays.stream(marks)
                .filter(mark -> mark > 0)
                .boxed()
                .max(Comparator.comparingLong(mark ->
                        Arrays.stream(marks).filter(other -> other == mark).count()))
                .orElse(0);
        return where.checked(
                () -> new TerrainSet.Marked(tile, Arrays.stream(marks).boxed().toList()));
    }

    private static int[] wangId(MapNode tile) {
        if (tile.value("wangid") instanceof Value.Str text && text.value().matches("0x\\p{XDigit}{1,8}")) {
            int nibbles = HexFormat.fromHexDigits(text.value().substring(2));
            return IntStream.range(0, SLOTS.size())
                    .map(i -> (nibbles >>> (4 * i)) & 0xf)
                    .toArray();
        }
        return list(tile, "wangid", SLOTS.size());
    }

    /** Reads a list of numbers. In XML they are separated by commas, and an empty one means -1. */
    private static int[] list(MapNode owner, String name, int count) {
        Value items = owner.value(name) instanceof Value.Str text
                ? Value.Items.of(
                        Arrays.stream(text.value().split(",", -1)).map(part -> Value.of(part.isBlank() ? "-1" : part)))
                : owner.value(name);
        int[] numbers = owner.with(Fields.of(name, items)).integers(name);
        if (numbers.length != count) {
            throw owner.expected(name, count + " numbers", owner.value(name));
        }
        return numbers;
    }
}
