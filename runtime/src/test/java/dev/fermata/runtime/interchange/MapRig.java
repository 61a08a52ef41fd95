package dev.fermata.runtime.interchange;

import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;

/** A folder with small maps in {@code source/}, and a project to import them into. */
record MapRig(Path folder) {
    /** Of {@code sheet.png}, which has four tiles of 8 by 8 in two rows. */
    static final String SHEET =
            "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'><image source='sheet.png'/>%s</tileset>";

    static final String PLAIN_SHEET = SHEET.formatted("");

    MapRig {
        // No two pixels are alike, so a wrong flip shows.
        BufferedImage sheet = new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 256; i++) {
            sheet.setRGB(i % 16, i / 16, 0xff000000 | ((i % 16) << 20) | ((i / 16) << 12));
        }
        ImageFile.write(folder.resolve("source/sheet.png"), sheet);
    }

    /** An orthogonal map of 2 by 2 cells, which starts on line 1 and has its content from line 2. */
    static String map(String content) {
        return map("orientation='orthogonal'", content);
    }

    static String map(String attributes, String content) {
        return "<map " + attributes + " width='2' height='2' tilewidth='8' tileheight='8'>\n" + content + "</map>";
    }

    static String layer(String name, String attributes, String csv) {
        return "<layer name='" + name + "' width='2' height='2' " + attributes + "><data encoding='csv'>" + csv
                + "</data></layer>";
    }

    Path project() {
        return folder.resolve("game");
    }

    /** Single quotes stand for double ones. */
    Path write(String name, String text) {
        Path file = folder.resolve("source").resolve(name);
        SafeFile.write(file, text.replace('\'', '"'));
        return file;
    }

    ImportPlan plan(String name, String text) {
        return Maps.plan(write(name, text), project());
    }

    Imported bring(String tmx) {
        return bring("level.tmx", tmx);
    }

    Imported bring(String name, String text) {
        return Imported.of(plan(name, text));
    }

    /** The first scene of an import, as it reads from the disk. */
    record Imported(ImportPlan plan, Path file, Snapshot scene) {
        static Imported of(ImportPlan plan) {
            plan.write();
            Path file = plan.scenes().get(0);
            return new Imported(plan, file, SceneFile.read(file).content());
        }

        EntityData entity(String name) {
            return scene.entities().stream()
                    .filter(entity -> entity.info().name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("there is no " + name + " in " + names()));
        }

        List<String> names() {
            return scene.entities().stream().map(entity -> entity.info().name()).toList();
        }

        TileLayer tiles(String name) {
            return entity(name).getOrInitial(Components.TILES);
        }

        /** Row by row, each as its column, its row and its tile. */
        List<String> cells(String name) {
            Cells cells = tiles(name).rows();
            return cells.bounds().stream()
                    .flatMap(Area::cells)
                    .filter(cell -> cells.get(cell) != TileCode.EMPTY)
                    .map(cell -> cell.column() + "," + cell.row() + "=" + TileCode.text(cells.get(cell)))
                    .toList();
        }

        String properties(String name) {
            return entity(name).info().properties().toString().replace('"', '\'');
        }

        Tileset tileset(String name) {
            return Tileset.read(Project.of(file).resolve("tilesets/" + name + Tileset.ENDING));
        }

        String report() {
            return String.join("\n", plan.report());
        }
    }
}
