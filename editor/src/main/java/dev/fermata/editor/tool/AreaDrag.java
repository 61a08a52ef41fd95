package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Drags out a rectangle of cells, which is shown as it goes and used on release. */
final class AreaDrag implements Tool.Drag {
    private final LayerView layer;
    private final Cell start;
    private final BiConsumer<GraphicsContext, Area> preview;
    private final Consumer<Area> use;
    private Area area;

    AreaDrag(LayerView layer, Pointer pointer, BiConsumer<GraphicsContext, Area> preview, Consumer<Area> use) {
        this.layer = layer;
        this.preview = preview;
        this.use = use;
        start = layer.cellAt(pointer);
        area = Area.between(start, start);
    }

    /** Takes tiles from the layer into the brush. */
    static AreaDrag picking(LayerView layer, Pointer pointer) {
        Session session = layer.session();
        return new AreaDrag(layer, pointer, (graphics, area) -> {}, area -> {
            Stamp picked = Stamp.of(
                    layer.layer(),
                    new Grid(layer.layer()).isRegular() ? area : Area.between(area.corner(), area.corner()));
            if (!picked.isEmpty()) {
                session.brush().hold(picked);
            }
            session.actions()
                    .get(picked.isEmpty() ? ToolActions.ERASER : ToolActions.BRUSH)
                    .run();
        });
    }

    @Override
    public void move(Pointer pointer) {
        area = Area.between(start, layer.cellAt(pointer));
    }

    @Override
    public void release() {
        if (layer.session().tileLayer().equals(Optional.of(layer.entity()))) {
            layer.session().attempt(() -> use.accept(area));
        }
    }

    @Override
    public void cancel() {
        // Nothing has been changed before the release.
    }

    @Override
    public void draw(GraphicsContext graphics) {
        preview.accept(graphics, area);
        layer.outline(graphics, area, Color.WHITE);
    }
}
