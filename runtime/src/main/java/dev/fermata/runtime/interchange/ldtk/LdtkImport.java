package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.runtime.interchange.convert.Import;
import dev.fermata.runtime.interchange.convert.Node;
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

    public static void convert(Node project, Import job) {
        Node definitions = project.child("defs")
                .orElseThrow(() -> project.refusal(
                        project.has("layerInstances")
                                ? "this is a single level; import its project's .ldtk file"
                                : "\"defs\" is missing"));
        record Entry(Node level, String world, Path file) {}
        List<Entry> entries = new ArrayList<>();
        List<Node> worlds = project.children("worlds");
        for (Node world : Stream.concat(Stream.of(project), worlds.stream()).toList()) {
            String name = world.text("identifier", "");
            for (Node level : world.children("levels")) {
                Path file = job.files()
                        .reserve(worlds.size() > 1 ? name : "", level.text("identifier"), Project.SCENE_ENDING);
                entries.add(new Entry(level, name, file));
            }
        }
        if (entries.isEmpty()) {
            throw project.refusal("the project has no levels");
        }
        Map<String, String> scenes = new HashMap<>();
        entries.forEach(
                entry -> scenes.put(levelKey(entry.level()), job.project().relative(entry.file())));

        Definitions known = new Definitions(definitions, job);
        int grid = Math.max(1, project.whole("defaultGridSize", 16));
        for (Entry entry : entries) {
            Node level = content(entry.level());
            FieldReader fields = new FieldReader(known, scenes, levelKey(level), job.report());
            job.addScene(
                    entry.file(),
                    level.checked(() -> new LevelReader(level, known, fields, job).read(entry.world(), grid)));
        }
    }

    /** Before LDtk 1.0, levels had only numbers. */
    private static String levelKey(Node level) {
        return level.text("iid", level.text("uid", ""));
    }

    private static Node content(Node level) {
        if (level.has("layerInstances") || !level.has("externalRelPath")) {
            return level;
        }
        Path file = level.path("externalRelPath");
        if (!Files.isRegularFile(file)) {
            throw level.refusal("the level \"" + level.text("externalRelPath") + "\" is missing");
        }
        return Node.read(file);
    }
}
