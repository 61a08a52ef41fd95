package dev.fermata.runtime.scene;

import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ChangedFiles;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;

/** A tileset as a world without entities, so that a document gives it undo, saving and recovery as it does a scene. */
public final class TilesetContent {
    /** The document's own file has no path in the world, so a move of it changes nothing there. */
    private static final String OWN_FILE = "";

    private TilesetContent() {}

    /** The component of the root that holds the tileset. */
    public static ChangedFiles of(Tileset tileset) {
        return Components.CHANGED_FILES.initial().with(OWN_FILE, tileset.toValue());
    }

    public static Tileset in(EntityView root) {
        return Tileset.fromValue(
                root.getOrInitial(Components.CHANGED_FILES).byFile().getOr(OWN_FILE, Value.NONE));
    }

    static Snapshot snapshot(Tileset tileset) {
        return new Snapshot(Snapshot.EMPTY.root().with(Components.CHANGED_FILES, of(tileset)), List.of());
    }
}
