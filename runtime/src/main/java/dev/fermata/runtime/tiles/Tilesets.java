package dev.fermata.runtime.tiles;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A project's tilesets, read when first needed and again when they change. */
public final class Tilesets implements TilesetLookup {
    private final Function<String, Path> locate;
    private final FileCache<Tileset> files;
    private final Trigger changed = new Trigger();
    private long revision;

    public Tilesets(Function<String, Path> locate) {
        this.locate = locate;
        files = new FileCache<>(locate, Tileset::read);
    }

    @Override
    public Optional<Tileset> get(String file) {
        return files.get(file);
    }

    public Optional<String> problem(String file) {
        return files.problem(file);
    }

    public void save(String file, Tileset tileset) {
        SafeFile.write(locate.apply(file), tileset.text());
        forget(file);
    }

    /** Call this after writing a tileset's file, whose time and size may not show the change. */
    public void forget(String file) {
        files.forget(file);
        revision++;
        changed.emit();
    }

    /** Forgets those whose files have changed. */
    public void refresh() {
        if (files.refresh()) {
            revision++;
            changed.emit();
        }
    }

    @Override
    public long revision() {
        return revision;
    }

    /** Emitted when a tileset has changed. */
    public Trigger changed() {
        return changed;
    }
}
