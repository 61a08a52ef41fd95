package dev.fermata.runtime.interchange;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.export.TiledExport;
import dev.fermata.runtime.interchange.ldtk.LdtkImport;
import dev.fermata.runtime.interchange.tiled.TiledImport;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.world.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Imports Tiled maps and worlds and LDtk projects, and exports scenes to Tiled. Nothing here runs a project's code. */
public final class Maps {
    /** Both editors write one of the {@link #MAP_KEY}s within this many bytes of a JSON file's start. */
    private static final int HEAD_BYTES = 8192;

    private static final Pattern MAP_KEY = Pattern.compile("\"(layers|renderorder|jsonVersion)\"\\s*:");

    private Maps() {}

    /** Tells by the file's extension, or for plain {@code .json} by its first bytes. It is quick and never throws. */
    public static boolean isMap(Path file) {
        String name = Folders.name(file).toLowerCase(Locale.ROOT);
        if (!name.endsWith(".json")) {
            return name.matches(".*\\.(tmx|tmj|world|ldtk)");
        }
        if (name.endsWith(Project.SCENE_ENDING) || name.endsWith(Project.PREFAB_ENDING) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream input = Files.newInputStream(file)) {
            return MAP_KEY.matcher(new String(input.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1))
                    .find();
        } catch (IOException unreadable) {
            return false;
        }
    }

    /**
     * Reads and converts a map in memory, and writes nothing. Any thread may call it.
     *
     * @param folder where the scenes, {@code tilesets/} and {@code images/} would go; it needn't exist
     * @throws BadInput if the map is broken
     * @throws CancellationException soon after the thread is interrupted
     */
    public static ImportPlan plan(Path map, Path folder) {
        Path file = map.toAbsolutePath().normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInput(folder, 0, "this is a file, not a folder");
        }
        ImportJob job = new ImportJob(file, folder.toAbsolutePath().normalize());
        try {
            convert(MapNode.read(file), job);
        } finally {
            // An interrupt also makes reading fail, and that must not be reported as a broken map or a missing image.
            Cancellation.check();
        }
        job.finish();
        return new ImportPlan(job);
    }

    /** Exports a scene as it is in its file. */
    public static List<String> export(Path scene, Path out) {
        return export(SceneFile.read(scene).content(), Project.of(scene), out);
    }

    /**
     * Writes a scene as a Tiled map, in place of any that is there. Any thread may call it.
     *
     * @param out ends in {@code .tmx}, or in {@code .tmj} for JSON
     * @return what has no equivalent in Tiled, one line for each cause
     * @throws BadInput if a tileset can't be read, a number is too large, or the map can't be written
     */
    public static List<String> export(Snapshot scene, Project project, Path out) {
        return TiledExport.write(scene, project, out.toAbsolutePath().normalize());
    }

    private static void convert(MapNode top, ImportJob job) {
        if (top.has("jsonVersion") || top.has("__header__") || top.has("defs")) {
            LdtkImport.convert(top, job);
        } else {
            TiledImport.convert(top, job);
        }
    }
}
