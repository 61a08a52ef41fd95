package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Area;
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

    @Override
    public void move(Pointer pointer) {
        area = Area.between(start, layer.cellAt(pointer));
    }

    @Override
    public void release() {
        layer.ifStillSelected(() -> use.accept(area));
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
