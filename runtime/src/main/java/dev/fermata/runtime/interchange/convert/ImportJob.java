package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The state of one import: the files that it will write, and its report. */
public final class ImportJob {
    /**
     * A scene that is ready to write.
     *
     * @param objects Tiled's objects or LDtk's entities
     */
    public record Scene(Path file, int objects) {}

    private final Path folder;
    private final Project project;
    private final FileSet files;
    private final ConversionReport report;
    private final ImportedImages images;
    private final List<Scene> scenes = new ArrayList<>();
    private final Map<Path, SceneBuilder> builders = new LinkedHashMap<>();
    private final List<PlacedLevel> levels = new ArrayList<>();

    /** The scenes that are made of the maps of a Tiled world, by those maps. */
    private final Map<Path, Path> sceneOfMap = new HashMap<>();

    private int chunks;

    /** Both paths must be absolute and normalised. */
    public ImportJob(Path map, Path folder) {
        this.folder = folder;
        project = Project.of(folder.resolve(Project.FILE));
        files = new FileSet(folder);
        report = new ConversionReport(map);
        images = new ImportedImages(project, files, report);
    }

    public Project project() {
        return project;
    }

    public FileSet files() {
        return files;
    }

    public ConversionReport report() {
        return report;
    }

    public ImportedImages images() {
        return images;
    }

    public List<Scene> scenes() {
        return List.copyOf(scenes);
    }

    /**
     * The property for a file that a map names. One in the project gets its path there. Any other keeps its text, since
     * only images are copied.
     */
    public Value fileProperty(MapNode owner, String field) {
        String text = owner.text(field, "");
        if (!text.isEmpty()) {
            Optional<Path> file = inProject(owner, field);
            if (file.isEmpty()) {
                report.add(owner, "a file property keeps its text, but the file isn't copied");
            }
            text = file.map(project::relative).orElse(text);
        }
        return Property.of(Property.Kind.FILE, Value.of(text)).stored();
    }

    private Optional<Path> inProject(MapNode owner, String field) {
        try {
            Path file = owner.path(field);
            return Optional.ofNullable(sceneOfMap.get(file))
                    .or(() -> Optional.of(file).filter(project::contains).filter(Files::exists));
        } catch (BadInput noPath) {
            return Optional.empty();
        }
    }

    /** Adds a tileset file, and returns its path in the project. */
    public String addTileset(String name, Tileset tileset) {
        Path file = files.reserve("tilesets", name, Tileset.ENDING);
        files.put(file, tileset.text());
        return project.relative(file);
    }

    /** The file of the scene that is made of a map. From now on, a property that names the map names that scene. */
    public Path sceneOf(Path map) {
        return sceneOfMap.computeIfAbsent(
                map, unused -> files.reserve("", FileSet.baseName(map), Project.SCENE_ENDING));
    }

    /**
     * Gives a scene its place in the project's world.
     *
     * @param local its bounds in its own coordinates
     */
    public void place(MapNode where, Path scene, String world, Vec2 origin, Rect local) {
        levels.add(where.checked(() -> {
            Limits.require(levels.size() + 1L, WorldMap.MAX_LEVELS, "levels");
            return PlacedLevel.of(project.relative(scene), world, origin, local);
        }));
    }

    public void addScene(Path file, SceneBuilder scene) {
        builders.put(file, scene);
        scenes.add(new Scene(file, scene.objects()));
    }

    /**
     * Turns the scenes into text, and adds a {@code fermata.json} unless the folder is inside a project. Call it when
     * the parsed map is no longer in memory.
     */
    public void finish() {
        builders.forEach((file, scene) -> {
            Cancellation.check();
            files.put(file, scene.bytes());
        });
        if (!levels.isEmpty()) {
            addToWorld();
        }
        if (!Files.isRegularFile(project.root().resolve(Project.FILE))) {
            Fields settings = Format.header()
                    .with("main", Value.of(project.relative(scenes.get(0).file())));
            files.put(folder.resolve(Project.FILE), JsonWriter.file(settings, 2));
        }
    }

    /** The project's other levels stay. It is a conflict only if a level that has a place would get another. */
    private void addToWorld() {
        try {
            WorldMap old = WorldMap.read(project);
            Path file = project.resolveExactly(WorldMap.FILE);
            WorldMap next = old.replace(List.of(), levels);
            files.put(file, next.text());
            if (new HashSet<>(next.levels()).containsAll(old.levels())) {
                files.losesNothing(file);
            }
        } catch (BadInput | BadValue | IllegalArgumentException refused) {
            report.add("the levels get no place in the world: " + refused.getMessage());
        }
    }

    /** Counts one more chunk of cells against the limit. Call it before the chunk is allocated. */
    void countChunk(MapNode where) {
        Cancellation.check();
        if (++chunks > Cells.MAX_CHUNKS) {
            throw where.error("the map's tiles cover more than the limit of "
                    + Cells.MAX_CHUNKS * Cells.CHUNK * Cells.CHUNK + " cells");
        }
    }
}
