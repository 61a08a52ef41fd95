package dev.fermata.runtime.interchange.tiled;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.value.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes a scene of each map of one of Tiled's {@code .world} files, and places it. */
final class TiledWorld {
    private static final Set<String> KEYS = KnownKeys.of("type maps patterns onlyShowAdjacentMaps");

    /** The size counts only for an infinite map, and is zero where the world doesn't give it. */
    private record Entry(MapNode source, Vec2 position, Vec2 size) {}

    private TiledWorld() {}

    static boolean isWorld(MapNode top) {
        // Tiled itself never reads a world's type.
        return top.has("maps") || top.has("patterns") || top.text("type", "").equals("world");
    }

    static void convert(MapNode world, ImportJob job) {
        job.report().reportUnknownKeys(world, "the world's", KEYS);
        Map<Path, Entry> entries = entries(world, job.report());
        if (entries.isEmpty()) {
            throw world.error(
                    "the world has no maps: none that it lists is there, and no file beside it fits a pattern");
        }
        entries.keySet().forEach(job::sceneOf);
        Map<Path, GidTable.ImportedTileset> tilesets = new HashMap<>();
        entries.forEach((file, entry) -> {
            MapNode map = MapNode.read(file);
            Rect bounds = TiledImport.convertMap(map, job, tilesets);
            if (map.flag("infinite", false)
                    && entry.size().x() > 0
                    && entry.size().y() > 0) {
                bounds = Rect.between(Vec2.ZERO, entry.size());
            }
            job.place(entry.source(), job.sceneOf(file), FileSet.baseName(world.file()), entry.position(), bounds);
        });
    }

    /** As in Tiled, a map that is listed has that place whatever the patterns say, and else the first pattern's. */
    private static Map<Path, Entry> entries(MapNode world, ConversionReport report) {
        world.checked(() -> {
            Limits.require(world.items("maps").size(), WorldMap.MAX_LEVELS, "maps");
            Limits.require(world.items("patterns").size(), WorldPattern.MAX_PATTERNS, "patterns");
            return world;
        });
        Map<Path, Entry> entries = new LinkedHashMap<>();
        for (MapNode map : world.children("maps")) {
            Entry entry = new Entry(map, map.point("x", "y"), map.point("width", "height"));
            if (!Files.isRegularFile(map.path("fileName"))) {
                report.add(map, "the map \"" + map.text("fileName") + "\" is missing, and is left out");
            } else if (entries.putIfAbsent(map.path("fileName"), entry) != null) {
                report.add(map, "the map \"" + map.text("fileName") + "\" is listed twice, and keeps its first place");
            }
        }
        List<Path> beside = world.has("patterns") ? filesBeside(world) : List.of();
        for (MapNode source : world.children("patterns")) {
            WorldPattern pattern = new WorldPattern(source);
            for (Path file : beside) {
                pattern.positionOf(Folders.name(file))
                        .ifPresent(position -> entries.putIfAbsent(file, new Entry(source, position, pattern.size())));
            }
        }
        return entries;
    }

    /** Backups and pictures may fit a loose pattern too, so only what may be a map is tried. */
    private static List<Path> filesBeside(MapNode world) {
        Path folder = requireNonNull(world.file().getParent());
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> Folders.name(file).matches("(?i).*\\.(tmx|tmj|json|xml)")
                            && !FileKind.SCENE.names(file)
                            && Files.isRegularFile(file))
                    .sorted(Comparator.comparing(Folders::name))
                    .toList();
        } catch (IOException failure) {
            throw BadInput.of(folder, "can't be listed", failure);
        }
    }
}
