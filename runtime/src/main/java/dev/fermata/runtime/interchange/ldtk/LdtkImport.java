package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Makes a scene of each level of an LDtk project. */
public final class LdtkImport {
    private LdtkImport() {}

    public static void convert(MapNode project, ImportJob job) {
        MapNode definitions = project.child("defs")
                .orElseThrow(() -> project.error(
                        project.has("layerInstances")
                                ? "this is a single level; import its project's .ldtk file"
                                : "\"defs\" is missing"));
        record Entry(MapNode level, String world, WorldLayout layout, Path file) {}
        List<Entry> entries = new ArrayList<>();
        List<MapNode> worlds = project.children("worlds");
        for (MapNode world : Stream.concat(Stream.of(project), worlds.stream()).toList()) {
            String name = world.text("identifier", "");
            WorldLayout layout = new WorldLayout(
                    world, FileSet.baseName(project.file()) + (worlds.size() > 1 ? " " + name : ""), job);
            for (MapNode level : world.children("levels")) {
                Path file = job.files()
                        .reserve(worlds.size() > 1 ? name : "", level.text("identifier"), Project.SCENE_ENDING);
                entries.add(new Entry(level, name, layout, file));
            }
        }
        if (entries.isEmpty()) {
            throw project.error("the project has no levels");
        }
        Map<String, String> scenes = new HashMap<>();
        entries.forEach(
                entry -> scenes.put(levelKey(entry.level()), job.project().relative(entry.file())));

        Definitions definitionTable = new Definitions(definitions, job);
        AutoLayers autoLayers = new AutoLayers(definitionTable, job);
        int grid = Math.max(1, project.integer("defaultGridSize", 16));
        for (Entry entry : entries) {
            MapNode level = content(entry.level());
            FieldReader fields = new FieldReader(definitionTable, scenes, levelKey(level), job.report());
            job.addScene(
                    entry.file(),
                    level.checked(() -> new LevelReader(level, definitionTable, autoLayers, fields, job)
                            .read(entry.world(), grid)));
            if (entries.size() > 1) {
                entry.layout().place(level, entry.file());
            }
        }
        autoLayers.finish();
    }

    /** Before LDtk 1.0, levels had only numbers. */
    private static String levelKey(MapNode level) {
        return level.text("iid", level.text("uid", ""));
    }

    private static MapNode content(MapNode level) {
        if (level.has("layerInstances") || !level.has("externalRelPath")) {
            return level;
        }
        Path file = level.path("externalRelPath");
        if (!Files.isRegularFile(file)) {
            throw level.error("the level \"" + level.text("externalRelPath") + "\" is missing");
        }
        return MapNode.read(file);
    }
}
