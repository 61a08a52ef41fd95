package dev.fermata.runtime.interchange.convert;

import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One import in the making: the files that it would write, and its report. */
public final class Import {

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
    private final ImportedImages pictures;
    private final List<Scene> scenes = new ArrayList<>();
    private final Map<Path, SceneDraft> drafts = new LinkedHashMap<>();
    private int chunks;

    /** Both paths are absolute and normal. */
    public Import(Path map, Path folder) {
        this.folder = folder;
        project = Project.of(folder.resolve(Project.FILE));
        files = new FileSet(folder);
        report = new ConversionReport(map);
        pictures = new ImportedImages(project, files, report);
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

    public ImportedImages pictures() {
        return pictures;
    }

    public List<Scene> scenes() {
        return List.copyOf(scenes);
    }

    /** Gives the path that layers know it by. */
    public String addTileset(String name, Tileset tileset) {
        Path file = files.reserve("tilesets", name, Tileset.ENDING);
        files.put(file, tileset.text());
        return project.relative(file);
    }

    public void addScene(Path file, SceneDraft scene) {
        drafts.put(file, scene);
        scenes.add(new Scene(file, scene.objects()));
    }

    /** Turns the scenes into text, once the map's own is out of memory, and makes the folder a project unless it is in one. */
    public void finish() {
        drafts.forEach((file, scene) -> {
            Cancellation.check();
            files.put(file, scene.text());
        });
        if (!Files.isRegularFile(project.root().resolve(Project.FILE))) {
            Fields settings = Format.header()
                    .with("main", Value.of(project.relative(scenes.get(0).file())));
            files.put(folder.resolve(Project.FILE), JsonWriter.file(settings, 2));
        }
    }

    /** Is called before the memory for one more chunk of cells is taken. */
    void spendChunk(Node where) {
        Cancellation.check();
        if (++chunks > Cells.MAX_CHUNKS) {
            throw where.refusal("the map's tiles cover more than the limit of "
                    + Cells.MAX_CHUNKS * Cells.CHUNK * Cells.CHUNK + " cells");
        }
    }
}
