package dev.fermata.editor.tool;

import dev.fermata.editor.model.ViewLayer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.CanvasPainter;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Dims the scene, and draws the selected tile layer over that, with the rule layers that take their values from it. */
record LayerDimmer(ToolContext source, BooleanSupplier on) implements ViewLayer {
    private static final Color DIMMING = Color.web("#14171e", 0.62);

    @Override
    public void paint(GraphicsContext graphics, ViewTransform view) {
        source.selection().tileLayer().filter(layer -> on.getAsBoolean()).ifPresent(layer -> {
            EditableWorld editable = source.edits().world().editable();
            List<EntityNode> lit = editable.world().with(Components.TILES).stream()
                    .filter(each -> each == layer
                            || each.getOrInitial(RulesFeature.RULES).source().equals(layer.id()))
                    .filter(each -> !each.selfOrAncestor(node -> !node.info().visible()))
                    .toList();
            graphics.setFill(DIMMING);
            graphics.fillRect(0, 0, view.size().x(), view.size().y());
            List<Drawing> drawings = source.drawings()
                    .builder()
                    .drawList(
                            lit,
                            unused -> {},
                            editable.world(),
                            editable.transforms(),
                            view.region(),
                            source.view().displayZoom());
            new CanvasPainter(graphics, source.drawings().images()).paint(drawings, view.toScreen());
        });
    }
}
