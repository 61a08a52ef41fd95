package dev.fermata.runtime.game;

import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.Optional;

/** The tilesets of a running game: each as it was first read, unless a hand edit has changed it by the present frame. */
public final class GameTilesets implements TilesetLookup {
    private final World world;
    private final GameFiles files;
    private final GameContents<Optional<Tileset>> tilesets;
    private Fields changed = Fields.EMPTY;
    private long revision;

    GameTilesets(World world, GameFiles files) {
        this.world = world;
        this.files = files;
        tilesets = GameContents.optional(world, files::tileset, Tileset::fromValue);
    }

    @Override
    public Optional<Tileset> get(String file) {
        updateRevision();
        return tilesets.get(file);
    }

    @Override
    public Optional<CompiledRules> rules(String file) {
        return files.rules(file);
    }

    /** It is 0 until a hand edit has changed a file. */
    @Override
    public long revision() {
        updateRevision();
        return revision;
    }

    /** Why the tileset can't be used, as in "can't be read: permission denied". */
    Optional<String> problem(String file) {
        return get(file).isPresent()
                ? Optional.empty()
                : files.tilesetProblem(file).or(() -> Optional.of("is broken by a recorded edit"));
    }

    private void updateRevision() {
        Fields present = world.global(Components.CHANGED_FILES).byFile();
        if (present != changed) {
            if (!present.equals(changed)) {
                revision++;
            }
            changed = present;
        }
    }
}
