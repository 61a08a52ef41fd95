package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.tiles.CellRegion;
import dev.fermata.runtime.tiles.CellShapes;
import dev.fermata.runtime.tiles.Stamp;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Selects cells. Dragging inside the selection moves what lies there, and with Ctrl copies it. */
final class CellSelectTool extends TileTool {
    /** Which cells a press or a drag selects. */
    enum Reach {
        RECTANGLE,
        /** Those that hold the same tile and connect to the pressed one. */
        CONNECTED,
        /** All that hold the same tile. */
        SAME
    }

    private final Reach reach;

    CellSelectTool(CellSelection cells, Brush brush, Actions actions, Reach reach) {
        super(cells, brush, actions);
        this.reach = reach;
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        Cell start = layer.cellAt(pointer);
        if (cells.contains(start) && !pointer.shift()) {
            return new Move(layer, pointer);
        }
        if (!pointer.shift()) {
            cells.set(Optional.empty());
        }
        return new AreaDrag(
                layer, pointer, (graphics, area) -> {}, area -> cells.combine(regionAt(layer, area), pointer));
    }

    @Override
    void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer) {
        layer.outline(graphics, only(cell), pointer.shift() && pointer.shortcut() ? Theme.DANGER : Color.WHITE);
    }

    /** A drag of the wand, or of select-same, takes each kind of tile that it covers. */
    private Optional<CellRegion> regionAt(LayerView layer, Area area) {
        if (reach == Reach.RECTANGLE) {
            return Optional.of(CellRegion.of(area));
        }
        Cells rows = layer.layer().rows();
        Set<Cell> found = new LinkedHashSet<>();
        for (Cell start : CellShapes.rectangle(area)) {
            boolean counts = area.size() == 1 || rows.get(start) != TileCode.EMPTY;
            if (counts && !found.contains(start) && found.size() <= Stamp.MOST_CELLS) {
                found.addAll(
                        reach == Reach.SAME
                                ? CellShapes.same(rows, start)
                                : CellShapes.flood(rows, start, layer.visible()));
            }
        }
        return CellRegion.of(found);
    }

    private final class Move implements Drag {
        private final LayerView layer;
        private final Cell start;
        private final CellRegion from;
        private Pointer pointer;
        private Cell by = new Cell(0, 0);
        private Cell before = by;
        private Optional<CutoutPreview> preview = Optional.empty();

        Move(LayerView layer, Pointer pointer) {
            this.layer = layer;
            this.pointer = pointer;
            start = layer.cellAt(pointer);
            from = cells.region().orElseThrow();
        }

        @Override
        public void move(Pointer to) {
            pointer = to;
            by = layer.cellAt(to).plus(-start.column(), -start.row());
            if (preview.isEmpty() && !by.equals(before)) {
                CellSelection.Floating lifted = cells.lifted();
                before = lifted.by();
                preview = Optional.of(new CutoutPreview(cells.source(), lifted.cutout()));
            }
        }

        /** A click without a drag selects anew. */
        @Override
        public void release() {
            if (preview.isEmpty()) {
                layer.ifStillSelected(() -> cells.set(regionAt(layer, only(start))));
            } else if (!by.equals(new Cell(0, 0))) {
                layer.edit(
                        pointer.shortcut() ? "Copy tiles" : "Move tiles",
                        pointer.shortcut() ? gesture -> cells.copy(gesture, by) : gesture -> cells.move(gesture, by));
            }
        }

        @Override
        public void cancel() {
            // Nothing has been changed before the release.
        }

        @Override
        public void draw(GraphicsContext graphics) {
            preview.ifPresent(shown -> {
                shown.draw(graphics, layer.offsetOf(before.plus(by.column(), by.row())));
                layer.outline(graphics, CellRegion.of(from.bounds()).moved(by).bounds(), Color.WHITE);
            });
        }
    }
}
