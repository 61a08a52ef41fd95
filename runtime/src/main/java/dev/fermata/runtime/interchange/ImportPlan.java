package dev.fermata.runtime.interchange;

import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.ImportJob;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A map that has been converted in memory. Nothing is on disk until {@link #write}. */
public final class ImportPlan {
    private final Map<Path, Integer> objects = new LinkedHashMap<>();
    private final List<String> report;
    private final FileSet files;

    ImportPlan(ImportJob job) {
        job.scenes().forEach(scene -> objects.put(scene.file(), scene.objects()));
        report = job.report().lines();
        files = job.files();
    }

    /** The absolute paths of the scenes: one for each Tiled map or LDtk level. */
    public List<Path> scenes() {
        return List.copyOf(objects.keySet());
    }

    /** How many of Tiled's objects or LDtk's entities one of the scenes has. */
    public int objects(Path scene) {
        return objects.getOrDefault(scene, 0);
    }

    /** Everything that has no equivalent, one line for each cause. */
    public List<String> report() {
        return report;
    }

    /** The files that exist now with other content, and that {@link #write} would replace. */
    public List<Path> conflicts() {
        return files.conflicts();
    }

    /**
     * Writes every file. It overwrites the {@link #conflicts}, so ask the user first.
     *
     * @throws BadInput if one can't be written; the folder is then as it was
     */
    public void write() {
        files.write();
    }
}
