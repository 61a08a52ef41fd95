package dev.fermata.runtime.tiles;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A project's saved stamps, read when first needed and again when their file changes. */
public final class SavedStamps {
    private final Function<String, Path> locate;
    private final FileCache<StampFile> cache;
    private final Trigger changed = new Trigger();

    public SavedStamps(Function<String, Path> locate) {
        this.locate = locate;
        cache = new FileCache<>(locate, StampFile::read);
    }

    public Path file() {
        return locate.apply(StampFile.PATH);
    }

    /** There are none while the file can't be read. */
    public List<SavedStamp> all() {
        return cache.get(StampFile.PATH).orElse(StampFile.EMPTY).stamps();
    }

    public Optional<String> problem() {
        return cache.problem(StampFile.PATH).map(why -> StampFile.PATH + " " + why);
    }

    /** What the file holds now. Throws {@link BadInput} if it can't be read, so that it is never overwritten then. */
    public StampFile current() {
        return cache.getCurrent(StampFile.PATH);
    }

    public void save(StampFile content) {
        SafeFile.write(file(), content.text());
        cache.forget(StampFile.PATH);
        changed.emit();
    }

    public Trigger changed() {
        return changed;
    }

    public void refresh() {
        if (cache.refresh()) {
            changed.emit();
        }
    }
}
