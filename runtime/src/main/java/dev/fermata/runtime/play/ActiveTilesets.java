package dev.fermata.runtime.play;

import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.tiles.Tilesets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tilesets of the world that shows: the play's if there is one, else the project's. */
final class ActiveTilesets implements TilesetLookup {
    private final Tilesets ofProject;
    private TilesetLookup shown;
    private long revision;

    // The revisions of the two sources at the last change.
    private long projectRevision;
    private long gameRevision;

    ActiveTilesets(Tilesets ofProject) {
        this.ofProject = ofProject;
        shown = ofProject;
    }

    /** A play begins with the project's tilesets, so what has been drawn with those stays valid. */
    void show(@Nullable Play play) {
        shown = play == null ? ofProject : play.tilesets();
        revision += gameRevision;
        gameRevision = 0;
    }

    @Override
    public Optional<Tileset> get(String file) {
        return shown.get(file);
    }

    /** Rules change only the picture, so a play always shows the newest. */
    @Override
    public Optional<CompiledRules> rules(String file) {
        return ofProject.rules(file);
    }

    @Override
    public long revision() {
        long ofGame = shown == ofProject ? 0 : shown.revision();
        if (ofGame != gameRevision || ofProject.revision() != projectRevision) {
            gameRevision = ofGame;
            projectRevision = ofProject.revision();
            revision++;
        }
        return revision;
    }
}
