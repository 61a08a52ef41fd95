package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.CanvasPainter;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.tiles.CellRegion;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** The selected tile layer as the viewport shows it. */
record LayerView(ToolContext source, EntityNode entity) {
    /** Cells smaller than this many screen pixels get no grid lines around the pointer. */
    private static final double LEAST_LINED = 8;

    /** More selected cells than this in view would slow each redraw, so they get only their outline. */
    private static final int MOST_TINTED = 4096;

    private static final Color SELECTED = Color.web("#ffe14d");

    Gesture begin(String label) {
        return source.edits().begin(label);
    }

    /** Makes one step of undo. */
    void edit(String label, Consumer<Gesture> work) {
        source.edits().perform(label, work);
    }

    /** Runs the work unless the selection has changed since this view was made, and reports a refusal. */
    void ifStillSelected(Runnable work) {
        if (source.selection().tileLayer().equals(Optional.of(entity))) {
            source.reporter().attempt(work);
        }
    }

    TileLayer layer() {
        return entity.getOrInitial(Components.TILES);
    }

    Cell cellAt(Pointer pointer) {
        return cellAt(pointer.world());
    }

    Cell cellAt(Vec2 inWorld) {
        return grid().cellAt(toLayer().apply(inWorld));
    }

    /** An area that includes every cell that overlaps a part of the world. */
    Area covering(Rect inWorld) {
        return grid().covering(toLayer().apply(inWorld));
    }

    Rect inWorld(Area area) {
        return toWorld().apply(grid().around(area));
    }

    /** Where the layer's cells begin in the world, without its parallax. */
    Vec2 origin() {
        return source.edits().world().editable().transforms().toWorld(entity).origin();
    }

    /** The way in the world for a move by so many cells. */
    Vec2 offsetOf(Cell by) {
        return toWorld()
                .apply(grid().box(by.column(), by.row())
                        .center()
                        .minus(grid().box(0, 0).center()))
                .minus(toWorld().origin());
    }

    /** The whole cells from the layer's origin to a point of the world. */
    Cell cellsTo(Vec2 inWorld) {
        Vec2 cells = grid().inCells(
                        toLayer().apply(inWorld.minus(origin()).plus(toWorld().origin())));
        return new Cell((int) Math.round(cells.x()), (int) Math.round(cells.y()));
    }

    /** An area that includes every cell that shows. */
    Area visible() {
        return covering(source.view().transform().region());
    }

    /** Puts the stamp on the layer as one step of undo. */
    void put(String label, Supplier<Stamp> stamp) {
        edit(label, gesture -> put(gesture, stamp.get()));
    }

    /** Every tool changes tiles through this, which refuses a locked or hidden layer. */
    void put(Gesture gesture, Stamp stamp) {
        LayerLock.requireEditable(entity);
        new TileEdit(gesture, entity).put(stamp);
    }

    /** Shows a stamp's tiles faintly where they would go. */
    void preview(GraphicsContext graphics, Stamp stamp) {
        if (!LayerLock.isEditable(entity)) {
            return;
        }
        ViewTransform view = source.view().transform();
        TileLayer stamped = stamp.on(layer().withRows(Cells.EMPTY));
        graphics.setGlobalAlpha(0.75);
        new CanvasPainter(graphics, source.drawings().images())
                .paint(
                        source.drawings()
                                .builder()
                                .tiles(
                                        entity,
                                        stamped,
                                        toWorld(),
                                        view.region(),
                                        source.view().displayZoom(),
                                        0),
                        view.toScreen());
        graphics.setGlobalAlpha(1);
    }

    void outline(GraphicsContext graphics, Area area, Color color) {
        OutlinePainter.edged(graphics, color, () -> stroke(graphics, corners(area)));
    }

    /** Tints the selected cells, and draws one outline around those that touch. */
    void highlight(GraphicsContext graphics, CellRegion region) {
        graphics.setFill(SELECTED.deriveColor(0, 1, 1, 0.2));
        if (region.mask().isEmpty()) {
            OutlinePainter.fill(graphics, onScreen(corners(region.bounds())));
            outline(graphics, region.bounds(), SELECTED);
            return;
        }
        Area visible = visible();
        Matrix toScreen = source.view().transform().toScreen().times(toWorld());
        Map<Cell, List<Vec2>> shown = new LinkedHashMap<>();
        region.cells().stream()
                .filter(cell -> visible.contains(cell.column(), cell.row()))
                .forEach(cell -> shown.put(
                        cell,
                        grid().outline(cell.column(), cell.row()).stream()
                                .map(toScreen::apply)
                                .toList()));
        if (shown.size() <= MOST_TINTED) {
            shown.values().forEach(corners -> OutlinePainter.fill(graphics, corners));
        }
        OutlinePainter.edged(
                graphics,
                SELECTED,
                () -> shown.forEach(
                        (cell, corners) -> OutlinePainter.openSides(graphics, cell, corners, region::contains)));
    }

    /** Draws the layer's own grid, fading out around a cell. The editor's grid needn't match it. */
    void lines(GraphicsContext graphics, Cell middle) {
        if (Math.min(layer().width(), layer().height())
                        * source.view().transform().zoom()
                >= LEAST_LINED) {
            graphics.setLineWidth(1);
            Area.between(middle, middle).grown(3).cells().forEach(cell -> {
                double distance = Math.hypot(cell.column() - middle.column(), cell.row() - middle.row());
                graphics.setStroke(Color.gray(0.9, Math.max(0, 0.16 - 0.045 * distance)));
                stroke(graphics, grid().outline(cell.column(), cell.row()));
            });
        }
    }

    private List<Vec2> corners(Area area) {
        return grid().isRegular()
                ? List.of(
                        grid().outline(area.left(), area.top()).get(0),
                        grid().outline(area.right(), area.top()).get(1),
                        grid().outline(area.right(), area.bottom()).get(2),
                        grid().outline(area.left(), area.bottom()).get(3))
                : area.size() == 1 ? grid().outline(area.left(), area.top()) : Outlines.corners(grid().around(area));
    }

    private void stroke(GraphicsContext graphics, List<Vec2> corners) {
        OutlinePainter.polygon(graphics, onScreen(corners));
    }

    private List<Vec2> onScreen(List<Vec2> points) {
        return points.stream()
                .map(source.view().transform().toScreen().times(toWorld())::apply)
                .toList();
    }

    private Grid grid() {
        return new Grid(layer());
    }

    private Matrix toWorld() {
        return source.edits().world().editable().transforms().shown(entity);
    }

    private Matrix toLayer() {
        return toWorld().inverse().orElse(Matrix.IDENTITY);
    }
}
