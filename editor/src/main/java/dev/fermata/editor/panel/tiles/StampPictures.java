package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.TileLayer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** Draws small pictures of stamps. */
record StampPictures(Tilesets tilesets, Images images, FxImages fxImages) {
    /** A square picture in which the stamp is as large as fits. */
    Canvas of(Stamp stamp, double side) {
        Canvas canvas = new Canvas(side, side);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        Tileset first = stamp.tilesets().stream()
                .flatMap(file -> tilesets.get(file).stream())
                .findFirst()
                .orElse(Tileset.sheet("", 1, 1, 0, 0, 1));
        Grid grid = new Grid(TileLayer.of(first.tileWidth(), first.tileHeight()));
        ViewTransform view = ViewTransform.of(grid.around(stamp.bounds()), new Vec2(side, side));
        graphics.setImageSmoothing(view.zoom() < 1);
        stamp.codes()
                .forEach((cell, code) -> tilesets.get(stamp.tilesets().get(TileCode.tileset(code)))
                        .map(tileset -> tileset.sprite(TileCode.id(code)))
                        .ifPresent(sprite -> {
                            Rect box = grid.box(cell.column(), cell.row());
                            Matrix to = view.toScreen()
                                    .times(Matrix.of(Transform.at(box.x(), box.bottom())))
                                    .times(grid.placement(code, sprite.region(), Vec2.ZERO));
                            graphics.setTransform(to.xx(), to.xy(), to.yx(), to.yy(), to.x(), to.y());
                            Rect region = sprite.region();
                            fxImages.draw(
                                    graphics, images.pixels(sprite), new Rect(0, 0, region.width(), region.height()));
                        }));
        return canvas;
    }
}
