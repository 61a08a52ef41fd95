package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Outlines;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws over the tiles of a {@link SheetView}, in screen pixels. */
public record SheetGraphics(GraphicsContext graphics, TilesetLayout layout, ViewTransform view) {
    private static final Color SOLID = Color.web("#ff5c8a");

    public static Color colorOf(TileInfo.Collision collision) {
        return switch (collision) {
            case NONE -> Color.TRANSPARENT;
            case SOLID -> SOLID;
            case ONE_WAY -> Theme.PAUSED;
        };
    }

    /** The cells that show. */
    public Area visible() {
        return Area.between(layout.cellAt(view.toWorld(Vec2.ZERO)), layout.cellAt(view.toWorld(view.size())));
    }

    public TileInfo info(int id) {
        return layout.tileset().info(id);
    }

    /** A tile's cell, in whole pixels. */
    public Rect box(int id) {
        Cell cell = layout.cellOf(id).orElseThrow();
        return box(Area.between(cell, cell));
    }

    public Rect box(Area area) {
        return Boxes.rounded(view.toScreen().apply(layout.box(area)));
    }

    /** Converts points in a tile's own pixels. */
    public List<Vec2> toScreen(int id, List<Vec2> points) {
        return points.stream()
                .map(view.toScreen().times(layout.toSheet(id))::apply)
                .toList();
    }

    public void fill(Rect box, Color color) {
        graphics.setFill(color);
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    public void outline(Rect box, Color color) {
        OutlinePainter.edged(graphics, color, () -> graphics.strokeRect(box.x(), box.y(), box.width(), box.height()));
    }

    /** Draws a polygon with a translucent inside. */
    public void shape(List<Vec2> corners, Color color) {
        graphics.setFill(color.deriveColor(0, 1, 1, 0.24));
        OutlinePainter.fill(graphics, corners);
        graphics.setStroke(color);
        graphics.setLineWidth(1);
        OutlinePainter.polygon(graphics, corners);
    }

    /** Draws what a tile collides with. */
    public void collision(int id) {
        TileInfo tile = info(id);
        if (tile.collision() != TileInfo.Collision.NONE && tile.fillsCell()) {
            shape(Outlines.corners(box(id).grown(-1)), colorOf(tile.collision()));
        } else if (tile.collision() != TileInfo.Collision.NONE) {
            tile.polygons().forEach(polygon -> shape(toScreen(id, polygon), colorOf(tile.collision())));
            graphics.setStroke(colorOf(tile.collision()));
            graphics.setLineWidth(2);
            tile.polylines().forEach(line -> OutlinePainter.polyline(graphics, toScreen(id, line)));
        }
    }

    /** A dot in the corner says that a tile collides. */
    public void collisionDot(int id) {
        if (info(id).collision() != TileInfo.Collision.NONE) {
            Rect dot = new Rect(box(id).right() - 5, box(id).bottom() - 5, 3, 3);
            fill(dot.grown(1), Color.gray(0, 0.6));
            fill(dot, colorOf(info(id).collision()));
        }
    }

    /** Writes along the bottom of a tile. */
    public void caption(int id, String text) {
        Rect box = box(id);
        fill(new Rect(box.x() + 1, box.bottom() - 14, box.width() - 1, 14), Color.gray(0, 0.7));
        graphics.setFill(Color.WHITE);
        graphics.setFont(Font.font(11));
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.fillText(text, box.center().x(), box.bottom() - 3, box.width() - 2);
    }

    /** Marks cells as chosen, with one outline around those that touch. */
    public void chosen(Predicate<Cell> isChosen) {
        List<Cell> cells = visible().cells().filter(isChosen).toList();
        cells.forEach(cell -> fill(box(Area.between(cell, cell)), Theme.ACCENT.deriveColor(0, 1, 1, 0.22)));
        OutlinePainter.edged(
                graphics,
                Theme.ACCENT.brighter(),
                () -> cells.forEach(cell -> OutlinePainter.openSides(
                        graphics, cell, Outlines.corners(box(Area.between(cell, cell))), isChosen)));
    }
}
