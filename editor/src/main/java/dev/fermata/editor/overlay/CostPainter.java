package dev.fermata.editor.overlay;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.pathfinding.CellCosts;
import dev.fermata.runtime.pathfinding.PathFindingFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Shades the cells of a layer with a {@code PathGrid}: red where they block, amber where they are dear, and green where they are cheap. */
record CostPainter(GraphicsContext graphics, ViewTransform view, ActiveWorld world) {
    /** With more cells in view than this, they are too small to tell apart and too many to draw. */
    private static final int MOST_CELLS = 20_000;

    /** A cell shows its cost as a number from this height on, in screen pixels. */
    private static final double NUMBERS_FROM = 22;

    private static final Font FONT = Font.font(10);

    void paint(EntityNode entity) {
        PathGrid settings = entity.get(PathFindingFeature.PATH_GRID);
        TileLayer layer = entity.get(Components.TILES);
        if (settings == null || layer == null) {
            return;
        }
        Grid grid = new Grid(layer);
        Matrix toWorld = world.editable().transforms().shown(entity);
        Matrix toScreen = view.toScreen().times(toWorld);
        CellCosts costs = CellCosts.of(entity, world.editable().world(), settings, world.tilesets());
        graphics.setFont(FONT);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        toWorld.inverse()
                .map(toLayer -> grid.covering(toLayer.apply(view.region())))
                .flatMap(seen -> costs.extent().flatMap(seen::intersection))
                .filter(area -> area.size() <= MOST_CELLS)
                .ifPresent(area -> grid.inDrawOrder(area, (column, row) -> {
                    int cost = costs.at(column, row);
                    if (cost != CellCosts.NORMAL) {
                        paint(grid.outline(column, row), grid.box(column, row), cost, toScreen);
                    }
                }));
    }

    private void paint(List<Vec2> outline, Rect box, int cost, Matrix toScreen) {
        Color color = cost == CellCosts.BLOCKED ? Theme.DANGER : cost > CellCosts.NORMAL ? Theme.PAUSED : Theme.PLAYING;
        Rect shown = toScreen.apply(box);
        graphics.setFill(color.deriveColor(0, 1, 1, 0.38));
        if (outline.get(0).equals(new Vec2(box.x(), box.y())) && toScreen.xy() == 0 && toScreen.yx() == 0) {
            // Rectangles on whole pixels are quick without a GPU, and meet without seams.
            Rect whole = Boxes.rounded(shown);
            graphics.fillRect(whole.x(), whole.y(), whole.width(), whole.height());
        } else {
            OutlinePainter.fill(graphics, outline.stream().map(toScreen::apply).toList());
        }
        if (cost != CellCosts.BLOCKED && shown.height() >= NUMBERS_FROM) {
            String tenths = cost % CellCosts.NORMAL == 0 ? "" : "." + cost % CellCosts.NORMAL;
            graphics.setFill(Color.WHITE);
            graphics.fillText(
                    cost / CellCosts.NORMAL + tenths,
                    shown.center().x(),
                    shown.center().y());
        }
    }
}
