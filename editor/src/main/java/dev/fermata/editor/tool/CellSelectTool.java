package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.Pointer;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.value.Area;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Selects a rectangle of cells. Dragging inside it moves their tiles, and with Ctrl copies them. */
final class CellSelectTool extends TileTool {
    private @Nullable Area selected;

    CellSelectTool(Session session, Viewport viewport) {
        super(session, viewport);
    }

    /** The selected tiles, if any cells are selected. */
    Optional<Stamp> tiles() {
        return layer().flatMap(layer -> Optional.ofNullable(selected).map(area -> Stamp.of(layer.layer(), area)));
    }

    void forget() {
        selected = null;
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        Cell start = layer.cellAt(pointer);
        if (selected != null && selected.contains(start.column(), start.row())) {
            return new Move(layer, selected, start);
        }
        forget();
        return new AreaDrag(layer, pointer, (graphics, area) -> {}, area -> selected = area);
    }

    @Override
    void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer) {
        layer.outline(graphics, only(cell), Color.WHITE);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        super.draw(graphics, hover);
        layer().ifPresent(layer ->
                Optional.ofNullable(selected).ifPresent(area -> layer.outline(graphics, area, Theme.PAUSED)));
    }

    private final class Move implements Drag {
        private final LayerView layer;
        private final Area from;
        private final Cell start;
        private final Stamp lifted;
        private Cell by = new Cell(0, 0);
        private boolean copies;

        Move(LayerView layer, Area from, Cell start) {
            this.layer = layer;
            this.from = from;
            this.start = start;
            lifted = Stamp.of(layer.layer(), from);
        }

        @Override
        public void move(Pointer pointer) {
            by = layer.cellAt(pointer).plus(-start.column(), -start.row());
            copies = pointer.shortcut();
            selected = Area.between(
                    from.corner().plus(by.column(), by.row()),
                    new Cell(from.right(), from.bottom()).plus(by.column(), by.row()));
        }

        @Override
        public void release() {
            session.edit(copies ? "Copy tiles" : "Move tiles", gesture -> {
                TileEdit edit = new TileEdit(gesture, layer.entity());
                edit.put(copies ? Stamp.NONE : Stamp.erasing(lifted.codes().keySet()));
                edit.put(moved());
            });
        }

        @Override
        public void cancel() {
            selected = from;
        }

        @Override
        public void draw(GraphicsContext graphics) {
            preview(
                    graphics,
                    layer,
                    List.of(from, by),
                    () -> List.copyOf(lifted.codes().keySet()),
                    cells -> moved());
        }

        private Stamp moved() {
            return lifted.moved(by.column(), by.row());
        }
    }
}
