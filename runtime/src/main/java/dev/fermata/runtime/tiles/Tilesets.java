package dev.fermata.runtime.tiles;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A project's tilesets, read when first needed and again when they change. */
public final class Tilesets {
    private final Function<String, Path> locate;
    private final FileCache<Tileset> files;
    private final Trigger changed = new Trigger();
    private long revision;

    public Tilesets(Function<String, Path> locate) {
        this.locate = locate;
        files = new FileCache<>(locate, Tileset::read);
    }

    /** Empty if it can't be read. */
    public Optional<Tileset> get(String file) {
        return files.get(file);
    }

    /** The tileset of a cell's tile. */
    public Optional<Tileset> of(TileLayer layer, int code) {
        return layer.tilesetOf(code).flatMap(this::get);
    }

    /** The most pixels that any of the layer's tiles reaches beyond its cell. */
    public double reach(TileLayer layer) {
        return layer.tilesets().stream()
                .flatMap(file -> get(file).stream())
                .mapToDouble(Tileset::reach)
                .max()
                .orElse(0);
    }

    public Optional<String> problem(String file) {
        return files.problem(file);
    }

    public void save(String file, Tileset tileset) {
        SafeFile.write(locate.apply(file), tileset.text());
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

    /** Goes up whenever a tileset has changed. */
    public long revision() {
        return revision;
    }

    /** Emitted when a tileset has changed. */
    public Trigger changed() {
        return changed;
    }
}
