package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Carries a pasted cutout of several layers, or with entities, at the pointer. Each click puts a copy down. */
final class PasteTool extends TileTool {
    private final Cutout cutout;
    private final Cell middle;
    private final CutoutPreview preview;

    PasteTool(CellSelection cells, Brush brush, Actions actions, Cutout cutout) {
        super(cells, brush, actions);
        this.cutout = cutout;
        middle = cutout.middle();
        preview = new CutoutPreview(cells.source(), cutout);
    }

    @Override
    Drag press(LayerView layer, Pointer pointer) {
        Vec2 offset = offsetTo(layer, layer.cellAt(pointer));
        return new AreaDrag(
                layer,
                pointer,
                (graphics, area) -> preview.draw(graphics, offset),
                area -> layer.edit("Paste", gesture -> put(gesture, layer, offset)));
    }

    @Override
    void hover(GraphicsContext graphics, LayerView layer, Cell cell, Pointer pointer) {
        preview.draw(graphics, offsetTo(layer, cell));
        layer.outline(graphics, only(cell), Color.WHITE);
    }

    /** The way in the world that lays the first layer's grid on the selected one's, with its middle in this cell. */
    private Vec2 offsetTo(LayerView layer, Cell cell) {
        return layer.origin()
                .plus(layer.offsetOf(cell.plus(-middle.column(), -middle.row())))
                .minus(cutout.layers().get(0).transform().position());
    }

    /** Tiles go to the layer that they came from, or to one of its name. A layer that the scene lacks is added. */
    private void put(Gesture gesture, LayerView selected, Vec2 offset) {
        ActiveWorld world = cells.source().edits().world();
        List<EntityData> added = new ArrayList<>();
        for (EntityData piece : cutout.layers()) {
            boolean first = piece == cutout.layers().get(0);
            layerFor(piece)
                    .filter(found -> cutout.layers().size() > 1)
                    .or(() -> Optional.of(selected).filter(unused -> first))
                    .ifPresentOrElse(
                            target -> target.put(gesture, Cutout.tilesOn(target, piece, offset)),
                            () -> added.add(piece));
        }
        added.addAll(cutout.entities());
        List<String> copies = world.entityEdits()
                .insert(gesture, added, world.editable().world().root());
        new TransformEdit(world.editable(), gesture, world.editable().find(copies)).move(offset);
    }

    private Optional<LayerView> layerFor(EntityData piece) {
        return cells.source().edits().world().editable().world().with(Components.TILES).stream()
                .filter(node -> node.info().name().equals(piece.info().name()))
                .min(Comparator.comparing(node -> !node.id().equals(piece.id())))
                .map(node -> new LayerView(cells.source(), node));
    }
}
