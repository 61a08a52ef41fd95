package dev.fermata.runtime.play;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.function.Supplier;

/** Makes hand edits of the files that scenes share: tilesets and the world's file. A play sees them from its playhead on. */
public final class FileEdits {
    private final Document document;
    private final ActiveWorld world;

    FileEdits(Document document, ActiveWorld world) {
        this.document = document;
        this.world = world;
    }

    /** Changes a tileset as a step of undo. Its own document is then unsaved; any other writes the file at once. */
    public void changeTileset(String label, String file, Tileset changed) {
        world.editable().edits().perform(label, gesture -> changeTileset(gesture, file, changed));
    }

    /** Changes a tileset as part of a larger edit. */
    public void changeTileset(Gesture gesture, String file, Tileset changed) {
        if (document.isTileset()) {
            gesture.write(world.editable().world().root(), Components.CHANGED_FILES, TilesetContent.of(changed));
            return;
        }
        OpenProject project = document.project();
        Tilesets files = project.assets().tilesets();
        Tileset before = files.get(file)
                .orElseThrow(() -> new BadInput(file + " " + files.problem(file).orElseThrow()));
        world.play().ifPresent(play -> play.fileChanges().write(gesture, file, changed));
        gesture.alsoWrite(
                project.folder().resolve(file), () -> files.save(file, changed), () -> files.save(file, before));
    }

    /** Replaces levels in the world's file, as one step of undo. A game that has asked for a neighbour sees it from this frame on. */
    public void changeLevels(String label, List<PlacedLevel> before, List<PlacedLevel> after) {
        WorldFile file = document.project().worldFile();
        Supplier<List<PlacedLevel>> old = file.track(before);
        Supplier<List<PlacedLevel>> next = file.track(after);
        Runnable change = () -> file.replace(old.get(), next.get());
        Runnable reverse = () -> file.replace(next.get(), old.get());
        Play running = world.play().orElse(null);
        if (running != null && running.fileChanges().usesWorldMap()) {
            world.editable().edits().perform(label, gesture -> {
                running.fileChanges().write(gesture, file.replaced(before, after));
                gesture.alsoWrite(file.path(), change, reverse);
            });
        } else {
            change.run();
            world.undoLog().addProjectEdit(label, change, reverse);
        }
    }
}
