package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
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
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** The selected tile layer as the viewport shows it. */
record LayerView(SelectedLayer source, EntityNode entity) {
    /** Cells smaller than this many screen pixels get no grid lines around the pointer. */
    private static final double LEAST_LINED = 8;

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
        return grid().cellAt(toLayer().apply(pointer.world()));
    }

    /** An area that includes every cell that shows. */
    Area visible() {
        return grid().covering(toLayer().apply(source.view().transform().region()));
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
        List<Vec2> corners = grid().isRegular()
                ? List.of(
                        grid().outline(area.left(), area.top()).get(0),
                                grid().outline(area.right(), area.top()).get(1),
                        grid().outline(area.right(), area.bottom()).get(2),
                                grid().outline(area.left(), area.bottom()).get(3))
                : area.size() == 1 ? grid().outline(area.left(), area.top()) : Outlines.corners(grid().around(area));
        OutlinePainter.edged(graphics, color, () -> stroke(graphics, corners));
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

    private void stroke(GraphicsContext graphics, List<Vec2> corners) {
        OutlinePainter.polygon(
                graphics,
                corners.stream()
                        .map(source.view().transform().toScreen().times(toWorld())::apply)
                        .toList());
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
