package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Stamp;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;

/** A tool that works on the selected tile layer. With each of them the right button picks tiles from the layer. */
abstract class TileTool implements Tool {
    /** A preview of more cells than this would slow the pointer, so only its outline shows. */
    private static final int MOST_PREVIEWED = 4096;

    final Session session;
    private final Viewport viewport;
    private final Changed previewChanged = new Changed();
    private Stamp previewed = Stamp.NONE;

    TileTool(Session session, Viewport viewport) {
        this.session = session;
        this.viewport = viewport;
    }

    abstract Drag press(LayerView layer, Pointer pointer);

    /** The pointer is over this cell, and no button is down. */
    abstract void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer);

    final Optional<LayerView> layer() {
        return LayerView.of(session, viewport);
    }

    /** Shows what the function makes of the cells. It is worked out again only when they, the layer or the brush change. */
    final void preview(
            GraphicsContext graphics,
            LayerView layer,
            Object place,
            Supplier<List<Cell>> cells,
            Function<List<Cell>, Stamp> paint) {
        if (previewChanged.since(place, layer.layer(), session.brush().revision())) {
            try {
                previewed = Optional.of(cells.get())
                        .filter(all -> all.size() <= MOST_PREVIEWED)
                        .map(paint)
                        .orElse(Stamp.NONE);
            } catch (BadInput tooMany) {
                previewed = Stamp.NONE;
            }
        }
        layer.preview(graphics, previewed);
    }

    @Override
    public final Drag press(Pointer pointer) {
        return layer().map(layer -> press(layer, pointer))
                .orElseThrow(() -> new BadInput("select a tile layer to paint on"));
    }

    @Override
    public final Optional<Drag> pressSecondary(Pointer pointer) {
        return layer().map(layer -> AreaDrag.picking(layer, pointer));
    }

    /** The arrow keys never move the layer while its tiles are being edited. */
    @Override
    public boolean nudge(Gesture gesture, Vec2 direction) {
        return true;
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        layer().ifPresent(layer -> hover.ifPresent(pointer -> {
            layer.lines(graphics, layer.cellAt(pointer));
            hover(graphics, layer, layer.cellAt(pointer), pointer);
        }));
    }

    static Area only(Cell cell) {
        return Area.between(cell, cell);
    }

    final void requireInk() {
        if (session.brush().isEmpty()) {
            throw new BadInput("choose tiles in the palette first, or right click some in the layer");
        }
    }
}
