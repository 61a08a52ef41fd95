package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.ViewLayer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.viewport.CanvasPainter;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;

/** Draws the neighbouring levels around the one that is edited, dimmed, and that one's own bounds. */
record NeighborLayer(
        NeighborsModel model, DrawListBuilder builder, SceneDrawings own, DocumentView document, BooleanSupplier shows)
        implements ViewLayer {
    private static final Color DIMMING = Color.web("#14171e", 0.5);
    private static final Color EDGE = Color.web("#9aa4b2", 0.8);

    @Override
    public void paint(GraphicsContext graphics, ViewTransform view) {
        if (!shows.getAsBoolean()) {
            return;
        }
        graphics.setFont(Font.font(12));
        for (Neighbor neighbor : model.neighbors()) {
            if (neighbor.bounds().intersects(view.region())) {
                paint(graphics, view, neighbor);
            }
        }
        model.bounds().ifPresent(bounds -> outline(graphics, visiblePart(bounds, view)));
    }

    private void paint(GraphicsContext graphics, ViewTransform view, Neighbor neighbor) {
        Rect box = visiblePart(neighbor.bounds(), view);
        // One that overlaps would hide the level that is being edited.
        if (neighbor.side() != Neighbor.Side.OVERLAP) {
            graphics.save();
            graphics.beginPath();
            graphics.rect(box.x(), box.y(), box.width(), box.height());
            graphics.clip();
            model.contentOf(neighbor).ifPresent(level -> content(graphics, view, neighbor, level, box));
            graphics.setFill(DIMMING);
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
            overhang(graphics, view, neighbor, box);
            graphics.restore();
        }
        outline(graphics, box);
        if (box.width() > 40 && box.height() > 24) {
            LevelPainter.label(
                    graphics,
                    WorldModel.nameOf(neighbor.scene()),
                    new Vec2(Math.max(0, box.x()) + 4, Math.max(0, box.y()) + 4),
                    box.width() - 8,
                    Color.WHITE);
        }
    }

    private void content(
            GraphicsContext graphics, ViewTransform view, Neighbor neighbor, EditableWorld level, Rect box) {
        Matrix toScreen = view.toScreen()
                .times(Matrix.of(
                        Transform.at(neighbor.origin().x(), neighbor.origin().y())));
        graphics.setFill(
                FxImages.paint(level.world().global(Components.SETTINGS).background()));
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        new CanvasPainter(graphics, own.images())
                .paint(
                        builder.drawList(
                                level.world(),
                                level.transforms(),
                                toScreen.inverse().orElseThrow().apply(box),
                                document.displayZoom()),
                        toScreen);
    }

    /** What has been put beyond the level's edge must stay in sight. Its backdrops would hide the neighbour. */
    private void overhang(GraphicsContext graphics, ViewTransform view, Neighbor neighbor, Rect box) {
        Rect region = view.toScreen().inverse().orElseThrow().apply(box);
        List<Drawing> beyond = own.drawList(region, document.displayZoom()).stream()
                .filter(drawing -> !drawing.entity().selfOrAncestor(GameView::movesWithView)
                        && (drawing.entity().has(Components.TILES)
                                || (!drawing.entity().has(ViewFeature.REPEAT)
                                        && neighbor.bounds()
                                                .contains(drawing.bounds().center()))))
                .toList();
        new CanvasPainter(graphics, own.images()).paint(beyond, view.toScreen());
    }

    /** On the screen, and cut off a little beyond its edges. */
    private static Rect visiblePart(Rect inScene, ViewTransform view) {
        Rect box = Boxes.rounded(view.toScreen().apply(inScene));
        DoubleUnaryOperator x =
                at -> Math.max(-2, Math.min(at, Math.ceil(view.size().x()) + 2));
        DoubleUnaryOperator y =
                at -> Math.max(-2, Math.min(at, Math.ceil(view.size().y()) + 2));
        return Rect.between(
                new Vec2(x.applyAsDouble(box.x()), y.applyAsDouble(box.y())),
                new Vec2(x.applyAsDouble(box.right()), y.applyAsDouble(box.bottom())));
    }

    private static void outline(GraphicsContext graphics, Rect box) {
        graphics.setStroke(EDGE);
        graphics.setLineWidth(1);
        graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width(), box.height());
    }
}
