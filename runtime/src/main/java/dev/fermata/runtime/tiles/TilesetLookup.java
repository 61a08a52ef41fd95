package dev.fermata.runtime.tiles;

import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.world.TileLayer;
import java.util.Optional;

/** Finds tilesets by their paths. */
public interface TilesetLookup {
    /** Empty if it can't be read. */
    Optional<Tileset> get(String file);

    /** The rules in a file, which choose from a tileset. Empty if they can't be read. */
    Optional<CompiledRules> rules(String file);

    /** Differs whenever a tileset or a file of rules does. */
    long revision();

    /** The tileset of a cell's tile. */
    default Optional<Tileset> of(TileLayer layer, int code) {
        return layer.tilesetOf(code).flatMap(this::get);
    }

    /** The most pixels that any of the layer's tiles reaches beyond its cell. */
    default double reach(TileLayer layer) {
        return layer.tilesets().stream()
                .flatMap(file -> get(file).stream())
                .mapToDouble(Tileset::reach)
                .max()
                .orElse(0);
    }
}
