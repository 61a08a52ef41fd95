package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.CanvasPainter;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.transform.Matrix;
import javafx.scene.canvas.GraphicsContext;

/** Draws a cutout faintly where it would go. */
final class CutoutPreview {
    private static final double OPACITY = 0.75;

    private final ToolContext source;
    private final EditableWorld copy;

    CutoutPreview(ToolContext source, Cutout cutout) {
        this.source = source;
        copy = EditableWorld.of(cutout.snapshot());
    }

    /** The offset is in the world's pixels. */
    void draw(GraphicsContext graphics, Vec2 offset) {
        ViewTransform view = source.view().transform();
        Matrix shift = Matrix.of(Transform.at(offset.x(), offset.y()));
        Rect region = shift.inverse().orElse(Matrix.IDENTITY).apply(view.region());
        graphics.setGlobalAlpha(OPACITY);
        new CanvasPainter(graphics, source.drawings().images())
                .paint(
                        source.drawings()
                                .builder()
                                .drawList(
                                        copy.world(),
                                        copy.transforms(),
                                        region,
                                        source.view().displayZoom()),
                        view.toScreen().times(shift));
        graphics.setGlobalAlpha(1);
    }
}
