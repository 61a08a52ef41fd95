package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.CellShapes;
import dev.fermata.runtime.tiles.Stamp;
import java.util.List;
import java.util.function.Function;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Fills a dragged rectangle, or the connected cells that equal the clicked one. With Shift it erases them. */
final class FillTool extends TileTool {
    private final boolean floods;

    FillTool(CellSelection cells, Brush brush, Actions actions, boolean floods) {
        super(cells, brush, actions);
        this.floods = floods;
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        LayerLock.requireEditable(layer.entity());
        if (!pointer.shift()) {
            requireTiles();
        }
        Cell start = layer.cellAt(pointer);
        explainLimit(start);
        Function<Area, List<Cell>> covered = area -> floods ? flood(layer, start) : CellShapes.rectangle(area);
        return new AreaDrag(
                layer,
                pointer,
                (graphics, area) -> preview(
                        graphics,
                        layer,
                        List.of(area, pointer.shift()),
                        () -> covered.apply(area),
                        all -> stampOver(layer, all, area.corner(), pointer)),
                area -> {
                    layer.put(
                            floods ? "Fill" : "Paint a rectangle",
                            () -> stampOver(layer, covered.apply(area), area.corner(), pointer));
                    brush.endStroke();
                });
    }

    @Override
    void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer) {
        preview(
                graphics,
                layer,
                List.of(only(cell), pointer.shift()),
                () -> floods ? flood(layer, cell) : List.of(cell),
                all -> stampOver(layer, all, cell, pointer));
        layer.outline(graphics, only(cell), pointer.shift() ? Theme.DANGER : Color.WHITE);
    }

    /** A fill inside the selection takes all of it. */
    private List<Cell> flood(LayerView layer, Cell start) {
        return cells.region()
                .map(region -> region.contains(start) ? List.copyOf(region.cells()) : List.<Cell>of())
                .orElseGet(() -> CellShapes.flood(layer.layer().rows(), start, layer.visible()));
    }

    private Stamp stampOver(LayerView layer, List<Cell> covered, Cell anchor, Pointer pointer) {
        return cells.limit(
                pointer.shift() ? brush.erasing(layer.layer(), covered) : brush.over(layer.layer(), covered, anchor));
    }
}
