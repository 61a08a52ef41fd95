package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** A tool that works on the selected tile layer. With each of them the right button picks tiles from the layer. */
abstract class TileTool implements Tool {
    /** A preview of more cells than this would slow the pointer, so only its outline shows. */
    private static final int MOST_PREVIEWED = 4096;

    /** A stamp to preview, with the place, the layer and the brush that it was worked out for. */
    private record Preview(Object place, TileLayer layer, long brushRevision, Stamp stamp) {}

    final Brush brush;
    final CellSelection cells;
    private final Actions actions;
    private @Nullable Preview preview;

    TileTool(CellSelection cells, Brush brush, Actions actions) {
        this.cells = cells;
        this.brush = brush;
        this.actions = actions;
    }

    abstract Drag press(LayerView layer, Pointer pointer);

    /** Draws the preview while the pointer is over this cell and no button is down. */
    abstract void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer);

    final Optional<LayerView> layer() {
        return cells.source().selectedLayer();
    }

    /** Shows what the function makes of the cells. It is worked out again only when they, the layer or the brush change. */
    final void preview(
            GraphicsContext graphics,
            LayerView layer,
            Object place,
            Supplier<List<Cell>> covered,
            Function<List<Cell>, Stamp> paint) {
        List<Object> key = List.of(place, cells.region());
        if (preview == null
                || preview.brushRevision() != brush.revision()
                || !preview.place().equals(key)
                || !preview.layer().equals(layer.layer())) {
            preview = new Preview(key, layer.layer(), brush.revision(), previewStamp(covered, paint));
        }
        layer.preview(graphics, preview.stamp());
    }

    private static Stamp previewStamp(Supplier<List<Cell>> cells, Function<List<Cell>, Stamp> paint) {
        try {
            List<Cell> all = cells.get();
            return all.size() <= MOST_PREVIEWED ? paint.apply(all) : Stamp.NONE;
        } catch (BadInput tooMany) {
            return Stamp.NONE;
        }
    }

    /** Takes tiles from the layer into the brush. An empty area chooses the eraser. */
    private void pick(LayerView layer, Area area) {
        Stamp picked = Stamp.of(layer.layer(), new Grid(layer.layer()).isRegular() ? area : only(area.corner()));
        if (!picked.isEmpty()) {
            brush.hold(picked);
        }
        actions.get(picked.isEmpty() ? ToolActions.ERASER : ToolActions.BRUSH).run();
    }

    @Override
    public final Drag press(Pointer pointer) {
        return layer().map(layer -> press(layer, pointer))
                .orElseThrow(() -> new BadInput("select a tile layer to paint on"));
    }

    @Override
    public final Optional<Drag> pressSecondary(Pointer pointer) {
        return layer().map(layer -> new AreaDrag(layer, pointer, (graphics, area) -> {}, area -> pick(layer, area)));
    }

    @Override
    public final boolean nudge(Gesture gesture, Vec2 direction, double pixels) {
        if (hasSelectedCells()) {
            cells.move(gesture, new Cell((int) direction.x(), (int) direction.y()));
        }
        return true;
    }

    @Override
    public final boolean hasSelectedCells() {
        return cells.region().isPresent();
    }

    @Override
    public final Optional<Vec2> cellBeside(Vec2 world, Vec2 steps) {
        return layer().map(layer -> layer.inWorld(only(layer.cellAt(world).plus((int) steps.x(), (int) steps.y())))
                .center());
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        layer().ifPresent(layer -> cells.region().ifPresent(region -> layer.highlight(graphics, region)));
        layer().ifPresent(layer -> hover.ifPresent(pointer -> {
            layer.lines(graphics, layer.cellAt(pointer));
            hover(graphics, layer, layer.cellAt(pointer), pointer);
        }));
    }

    static Area only(Cell cell) {
        return Area.between(cell, cell);
    }

    final void requireTiles() {
        if (brush.isEmpty()) {
            throw new BadInput("choose tiles in the palette first, or right click some in the layer");
        }
    }

    /** A press outside the selected cells seems to do nothing, so the user is told why. */
    final void explainLimit(Cell pressed) {
        if (cells.region().isPresent() && !cells.contains(pressed)) {
            cells.source()
                    .reporter()
                    .report(Message.info("Only the selected cells are painted. Escape clears the selection."));
        }
    }
}
