package dev.fermata.runtime.levels;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.MovedFiles;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.BadValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** An open project's {@link WorldMap}. It is read when it is first needed, and again after it has changed. */
public final class WorldFile {
    private final Project project;
    private final FileCache<WorldMap> cache;
    private final List<MovedFiles.Move> moves = new ArrayList<>();
    private final Trigger changed = new Trigger();

    public WorldFile(Project project) {
        this.project = project;
        cache = new FileCache<>(project::resolveExactly, file -> WorldMap.read(project));
    }

    public Path path() {
        return project.resolveExactly(WorldMap.FILE);
    }

    public Trigger changed() {
        return changed;
    }

    /** Empty if the file is broken. */
    public Optional<WorldMap> get() {
        return cache.get(WorldMap.FILE);
    }

    /** Why the file can't be read. */
    public Optional<String> problem() {
        return cache.problem(WorldMap.FILE).map(why -> WorldMap.FILE + " " + why);
    }

    public void refresh() {
        if (cache.refresh()) {
            changed.emit();
        }
    }

    /**
     * What the file would hold after {@link #replace}.
     *
     * @throws BadInput if the file is broken, or would have too many levels
     */
    public WorldMap replaced(List<PlacedLevel> before, List<PlacedLevel> after) {
        try {
            return cache.getCurrent(WorldMap.FILE).replace(before, after);
        } catch (IllegalArgumentException | BadValue tooMany) {
            throw new BadInput(path(), 0, String.valueOf(tooMany.getMessage()));
        }
    }

    /** Changes only these levels, so that undoing it keeps what others have done to the file since. */
    public void replace(List<PlacedLevel> before, List<PlacedLevel> after) {
        WorldMap next = replaced(before, after);
        if (next.levels().isEmpty()) {
            Folders.delete(path());
        } else {
            SafeFile.write(path(), next.text());
        }
        cache.forget(WorldMap.FILE);
        changed.emit();
    }

    /** Call this when files have moved, so that {@link #track} follows them. */
    public void follow(MovedFiles.Move move) {
        moves.add(move);
    }

    /** Returns a supplier of these levels for a step of undo. It follows their scenes through later moves. */
    public Supplier<List<PlacedLevel>> track(List<PlacedLevel> levels) {
        int known = moves.size();
        return () -> {
            List<PlacedLevel> moved = new ArrayList<>(levels);
            moves.subList(known, moves.size())
                    .forEach(move -> moved.replaceAll(level -> level.withScene(move.pathOf(level.scene()))));
            return moved;
        };
    }
}
