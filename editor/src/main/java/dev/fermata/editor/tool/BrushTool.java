package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.tiles.CellShapes;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import java.util.List;
import java.util.Objects;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Paints or erases along the pointer's path. Shift+click draws a line from where the last stroke ended. */
final class BrushTool extends TileTool {
    private final boolean erases;
    private @Nullable Cell lastEnd;

    BrushTool(CellSelection cells, Brush brush, Actions actions, boolean erases) {
        super(cells, brush, actions);
        this.erases = erases;
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        LayerLock.requireEditable(layer.entity());
        if (!erases) {
            requireTiles();
        }
        explainLimit(layer.cellAt(pointer));
        PaintDrag drag = new PaintDrag(layer, startFor(layer.cellAt(pointer), pointer));
        drag.move(pointer);
        return drag;
    }

    @Override
    void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer) {
        Cell start = startFor(cell, pointer);
        preview(
                graphics,
                layer,
                List.of(start, cell),
                () -> CellShapes.line(start, cell),
                path -> stampAlong(layer, path, start));
        boolean whole = !erases
                && !brush.random().get()
                && new Grid(layer.layer()).isRegular()
                && !brush.stamp().isEmpty();
        layer.outline(
                graphics,
                whole && start.equals(cell) ? brush.stamp().around(cell).bounds() : only(cell),
                erases ? Theme.DANGER : Color.WHITE);
    }

    private Cell startFor(Cell cell, Pointer pointer) {
        return pointer.shift() && lastEnd != null ? lastEnd : cell;
    }

    private Stamp stampAlong(LayerView layer, List<Cell> path, Cell start) {
        return cells.limit(erases ? brush.erasing(layer.layer(), path) : brush.along(layer.layer(), path, start));
    }

    private final class PaintDrag implements Drag {
        private final LayerView layer;
        private final Cell start;
        private final Gesture gesture;
        private @Nullable Cell last;

        PaintDrag(LayerView layer, Cell start) {
            this.layer = layer;
            this.start = start;
            gesture = layer.begin(erases ? "Erase" : "Paint");
        }

        /** A fast mouse skips cells, so each move paints the line from the previous cell. */
        @Override
        public void move(Pointer pointer) {
            Cell cell = layer.cellAt(pointer);
            if (!cell.equals(last)) {
                Cell from = Objects.requireNonNullElse(last, start);
                last = cell;
                layer.put(gesture, stampAlong(layer, CellShapes.line(from, cell), start));
            }
        }

        @Override
        public void release() {
            gesture.commit();
            brush.endStroke();
            lastEnd = last;
        }

        @Override
        public void cancel() {
            gesture.cancel();
        }

        @Override
        public void draw(GraphicsContext graphics) {
            layer.outline(graphics, only(Objects.requireNonNullElse(last, start)), erases ? Theme.DANGER : Color.WHITE);
        }
    }
}
