package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Selects a rectangle of cells. Dragging inside it moves their tiles, and with Ctrl copies them. */
final class CellSelectTool extends TileTool {
    /** Tiles that the arrow keys have moved, the tiles that they cover, and the layer as the move left it. */
    private record Floating(Stamp tiles, Stamp covered, TileLayer layer) {}

    private @Nullable Area selected;
    private @Nullable Floating floating;

    CellSelectTool(SelectedLayer selectedLayer, Brush brush, Actions actions) {
        super(selectedLayer, brush, actions);
    }

    boolean hasSelection() {
        return selected != null;
    }

    Stamp tiles() {
        return Stamp.of(layer().orElseThrow().layer(), area());
    }

    void clearSelection() {
        selected = null;
        floating = null;
    }

    void selectAll() {
        clearSelection();
        selected = layer().orElseThrow().layer().rows().bounds().orElse(null);
    }

    void erase(String label) {
        Stamp erasing = Stamp.erasing(tiles().codes().keySet());
        layer().orElseThrow().put(label, () -> erasing);
    }

    /** The copy goes to the right of the selection, and is selected. */
    void duplicate() {
        Stamp tiles = tiles();
        layer().orElseThrow().edit("Duplicate tiles", gesture -> putDown(gesture, tiles, area().width(), 0));
    }

    /** Tiles that the selection passes over come back when it moves on. */
    @Override
    public boolean nudge(Gesture gesture, Vec2 direction) {
        layer().filter(layer -> hasSelection()).ifPresent(layer -> {
            Floating lifted = floating != null && floating.layer().equals(layer.layer())
                    ? floating
                    : new Floating(tiles(), Stamp.NONE, layer.layer());
            layer.put(gesture, Stamp.erasing(lifted.tiles().codes().keySet()));
            layer.put(gesture, lifted.covered());
            putDown(gesture, lifted.tiles(), (int) direction.x(), (int) direction.y());
        });
        return true;
    }

    private void putDown(Gesture gesture, Stamp tiles, int columns, int rows) {
        LayerView layer = layer().orElseThrow();
        Area to = moved(area(), columns, rows);
        Stamp covered = Stamp.of(layer.layer(), to);
        Stamp moved = tiles.moved(columns, rows);
        layer.put(gesture, moved);
        selected = to;
        floating = new Floating(moved, covered, layer.layer());
    }

    private Area area() {
        if (selected == null) {
            throw new BadInput(
                    "no cells are selected; drag over some, or choose the Move tool for the layer as a whole");
        }
        return selected;
    }

    private static Area moved(Area area, int columns, int rows) {
        return new Area(area.left() + columns, area.top() + rows, area.right() + columns, area.bottom() + rows);
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        Cell start = layer.cellAt(pointer);
        if (selected != null && selected.contains(start.column(), start.row())) {
            LayerLock.requireEditable(layer.entity());
            return new Move(layer, selected, start);
        }
        clearSelection();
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
            selected = CellSelectTool.moved(from, by.column(), by.row());
        }

        @Override
        public void release() {
            layer.edit(copies ? "Copy tiles" : "Move tiles", gesture -> {
                layer.put(
                        gesture,
                        copies ? Stamp.NONE : Stamp.erasing(lifted.codes().keySet()));
                layer.put(gesture, moved());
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
