package dev.fermata.editor.viewport;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Previews;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.transform.Matrix;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;

/** Shows an asset at the pointer, snapped to where it would land. */
public final class AssetPreview {
    private final Previews previews;
    private final Picker picker;
    private final Snapper snapper;

    public AssetPreview(Previews previews, Picker picker) {
        this.previews = previews;
        this.picker = picker;
        snapper = new Snapper(picker.view(), picker.drawings(), List.of());
    }

    /** The asset's footprint where it would land. Its pivot is the new entity's position. */
    public Footprint landing(Asset asset, Pointer pointer) {
        return landing(previews.of(asset), pointer);
    }

    /** An asset without a picture shows as the icon that it will have. */
    public void draw(GraphicsContext graphics, Asset asset, Pointer pointer) {
        List<Drawing> figures = previews.of(asset);
        Vec2 at = landing(figures, pointer).pivot();
        ViewTransform view = picker.view().transform();
        graphics.setGlobalAlpha(0.6);
        new CanvasPainter(graphics, picker.drawings().images())
                .paint(figures, view.toScreen().times(Matrix.of(Transform.at(at.x(), at.y()))));
        graphics.setGlobalAlpha(1);
        if (figures.isEmpty()) {
            List<Vec2> icon = IntStream.range(0, 4)
                    .mapToObj(i -> view.toScreen(at).plus(Vec2.ofAngle(90.0 * i).times(Picker.ICON_RADIUS)))
                    .toList();
            OutlinePainter.edged(graphics, Theme.ACCENT, () -> OutlinePainter.polygon(graphics, icon));
        }
        snapper.drawGuides(graphics);
    }

    private Footprint landing(List<Drawing> figures, Pointer pointer) {
        Footprint footprint = Footprint.ofPreview(figures);
        return footprint.moved(snapper.offset(footprint, pointer.world(), pointer));
    }
}
