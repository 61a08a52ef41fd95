package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.RandomEdits;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.workbench.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The monkey's prefabs and tilesets that are open beside its scene. */
final class OtherTabs {
    private final OpenProject project;
    private final RandomGenerator random;
    private final Map<String, Workbench> open = new HashMap<>();

    OtherTabs(OpenProject project, RandomGenerator random) {
        this.project = project;
        this.random = random;
    }

    /** Opens the file if need be, and then edits, undoes or closes it. Most changes are saved. Returns what it did. */
    String act(String file) {
        Workbench tab = open.computeIfAbsent(
                file,
                path -> new Workbench(new Document(
                        project, ParsedScene.readDocument(project.folder().resolve(path)))));
        Document document = tab.document();
        int choice = random.nextInt(8);
        if (choice == 0) {
            open.remove(file).close();
            return "closed " + file;
        }
        if (choice == 1) {
            document.editable().edits().undo();
        } else if (document.isTileset()) {
            editTile(tab, file);
        } else {
            new RandomEdits(tab, random.nextLong()).next();
        }
        Consistency.check(document.editable());
        Consistency.checkBases(document, any -> true);
        if (random.nextInt(4) == 0 || document.hasConflict()) {
            return "changed " + file;
        }
        document.save();
        assertThat(TextFile.read(document.file())).isEqualTo(document.text());
        return "changed and saved " + file;
    }

    private void editTile(Workbench tab, String file) {
        Tileset old = TilesetContent.in(tab.editable().world().root());
        TileInfo tile = old.info(random.nextInt(4));
        TileInfo.Collision collision = TileInfo.Collision.values()[random.nextInt(3)];
        tab.playMode()
                .activeWorld()
                .fileEdits()
                .changeTileset(
                        "Edit tiles", file, old.withTiles(List.of(tile.withCollision(collision, tile.polygons()))));
    }
}
