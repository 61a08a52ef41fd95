package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import java.util.List;
import java.util.stream.IntStream;

/** Makes tilesets and changes them. A change is a step of undo. */
record TilesetEdits(Project project, Tilesets tilesets, AssetIndex index, ActiveWorld world) {
    private static final String FOLDER = "tilesets";

    /** Makes a tileset from the cells of one image, and gives its path. */
    String createFromSheet(String image, SpriteSheet cut) {
        Vec2 size = ImageFile.size(project.resolve(image));
        if (cut.cells(size).isEmpty()) {
            throw new BadInput("No whole tile of this size fits in the image.");
        }
        int columns = Tileset.fitting(size.x(), cut.cellWidth(), cut.margin(), cut.spacing());
        return add(
                Folders.stem(project.resolve(image)),
                Tileset.sheet(image, cut.cellWidth(), cut.cellHeight(), cut.margin(), cut.spacing(), columns));
    }

    /** Makes a tileset in which each image is a tile, and gives its path. */
    String createFromImages(String name, List<String> images) {
        List<TileInfo> tiles = IntStream.range(0, images.size())
                .mapToObj(id -> TileInfo.plain(id)
                        .withImage(
                                images.get(id),
                                Rect.between(Vec2.ZERO, ImageFile.size(project.resolve(images.get(id))))))
                .toList();
        Rect largest = tiles.stream().map(TileInfo::region).reduce(Rect::union).orElseThrow();
        try {
            return add(
                    name,
                    Tileset.sheet("", (int) largest.width(), (int) largest.height(), 0, 0, 1)
                            .withTiles(tiles));
        } catch (IllegalArgumentException tooLarge) {
            throw new BadInput("These images can't be tiles: " + tooLarge.getMessage());
        }
    }

    /** Asks for the file to use in place of the tileset's missing image. */
    void locateImage(TilesetLayout layout, String missing, AssetImporter importer) {
        importer.chooseImages(false).forEach(image -> replaceImage(layout, missing, image.path()));
    }

    void replaceImage(TilesetLayout layout, String missing, String image) {
        save("Locate an image", layout, layout.tileset().withImage(missing, image));
    }

    /** Makes the tiles solid, or takes their collision away if all of them collide. Each keeps its shape. */
    void toggleSolid(TilesetLayout layout, List<Integer> ids) {
        boolean clears = allCollide(layout.tileset(), ids);
        save(
                clears ? "Remove collision" : "Make tiles solid",
                layout,
                layout.tileset()
                        .withEach(
                                ids,
                                tile -> clears
                                        ? tile.withCollision(TileInfo.Collision.NONE)
                                        : ChosenTilesModel.colliding(tile)));
    }

    static boolean allCollide(Tileset tileset, List<Integer> ids) {
        return !ids.isEmpty() && ids.stream().allMatch(id -> tileset.info(id).collision() != TileInfo.Collision.NONE);
    }

    void save(String label, TilesetLayout layout, Tileset changed) {
        world.fileEdits().changeTileset(label, layout.file(), changed);
    }

    private String add(String name, Tileset tileset) {
        String file =
                project.relative(Folders.unusedPath(project.resolve(FOLDER).resolve(name + Tileset.ENDING)));
        tilesets.save(file, tileset);
        index.rescan();
        return file;
    }
}
