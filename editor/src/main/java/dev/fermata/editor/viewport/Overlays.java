package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.history.Trail;
import dev.fermata.runtime.play.FrameSteps;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.transform.ScreenFade;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws what the editor adds to the picture: the grid, the camera's frame, icons, the trail and the selection's outlines. */
record Overlays(GraphicsContext graphics, EditableWorld editable, SceneDrawings drawings, ViewTransform view) {
    /** Grid lines closer than this many screen pixels are left out, every other one at a time. */
    private static final double LEAST_GRID_GAP = 14;

    /** Past this many selected entities, one box goes around them all. */
    private static final int MOST_OUTLINES = 2000;

    /** The share of a fade's opacity that shows in a pause. */
    private static final double PAUSED_FADE = 0.6;

    void grid(double size, double opacity, Color background) {
        double step = size;
        while (step * view.zoom() < LEAST_GRID_GAP) {
            step *= 2;
        }
        Color lineColor = background.getBrightness() < 0.6 ? Color.WHITE : Color.BLACK;
        Rect region = view.region();
        for (double i = Math.ceil(region.x() / step),
                        last = Math.min(region.right() / step, i + view.size().x());
                i <= last && i + 1 > i;
                i++) {
            graphics.setFill(lineColor.deriveColor(0, 1, 1, lineOpacity(i, opacity)));
            graphics.fillRect(
                    Math.rint(view.toScreen(new Vec2(i * step, 0)).x()),
                    0,
                    1,
                    view.size().y());
        }
        for (double i = Math.ceil(region.y() / step),
                        last = Math.min(region.bottom() / step, i + view.size().y());
                i <= last && i + 1 > i;
                i++) {
            graphics.setFill(lineColor.deriveColor(0, 1, 1, lineOpacity(i, opacity)));
            graphics.fillRect(
                    0,
                    Math.rint(view.toScreen(new Vec2(0, i * step)).y()),
                    view.size().x(),
                    1);
        }
    }

    /** The axes and every fourth line are stronger. */
    private static double lineOpacity(double line, double ordinary) {
        return Math.min(1, ordinary * (line == 0 ? 3.5 : line % 4 == 0 ? 1.8 : 1));
    }

    /** Draws the game's fade. In a pause it is faint, so that what lies under it can still be edited. */
    void fade(boolean running) {
        Color color = FxImages.paint(editable.world().global(ScreenFade.TYPE).color());
        if (color.getOpacity() > 0) {
            graphics.setFill(color.deriveColor(0, 1, 1, running ? 1 : PAUSED_FADE));
            graphics.fillRect(0, 0, view.size().x(), view.size().y());
        }
    }

    /** Outlines what the game's camera shows. While the view follows the camera, it darkens the rest instead. */
    void cameraFrame(boolean following) {
        TransformSystem transforms = editable.transforms();
        if (transforms.camera().isEmpty()) {
            return;
        }
        Rect frame = view.toScreen().apply(transforms.shownView().region());
        if (following) {
            graphics.setFill(Color.web("#0d1117", 0.82));
            OutlinePainter.fillOutside(graphics, frame);
        } else {
            graphics.setStroke(Color.web("#d2a8ff", 0.8));
            graphics.setLineWidth(1);
            OutlinePainter.polygon(graphics, Outlines.corners(frame));
        }
    }

    void icons(Picker picker, Selection selection) {
        double radius = Picker.ICON_RADIUS;
        graphics.setLineWidth(1.5);
        graphics.setFill(Color.web("#0d1117", 0.55));
        picker.icons(view.region()).forEach(entity -> {
            Vec2 at = view.toScreen(editable.transforms().shown(entity).origin());
            double[] xs = {at.x(), at.x() + radius, at.x(), at.x() - radius};
            double[] ys = {at.y() - radius, at.y(), at.y() + radius, at.y()};
            graphics.setStroke(selection.contains(entity) ? Theme.ACCENT : Color.web("#c9d1d9"));
            graphics.fillPolygon(xs, ys, 4);
            graphics.strokePolygon(xs, ys, 4);
        });
    }

    /** Draws a dot for each past frame, fading with age, so that their spacing shows the speed. */
    void trail(History history, EntityNode entity) {
        List<Vec2> trail = Trail.of(history, entity);
        Vec2 last = view.toScreen(editable.transforms().shown(entity).origin());
        for (int i = 0; i < trail.size(); i++) {
            Vec2 at = view.toScreen(trail.get(i));
            if (at.distanceTo(last) >= 5) {
                graphics.setFill(Color.web("#ffffff", 0.9 - 0.75 * i / trail.size()));
                OutlinePainter.dot(graphics, at, 1.5);
                last = at;
            }
        }
    }

    /** Rings the entities on which a pausepoint fired in the frame that shows, or inside it the one whose script has just run. */
    void hits(Play play) {
        FrameSteps steps = play.queries().steps();
        Stream<String> ids = steps.position().isPresent()
                ? steps.all().get(steps.position().getAsInt()).entity().stream()
                : play.hits().stream()
                        .filter(hit -> hit.frame() == play.history().playhead())
                        .map(LineHit::entity);
        ids.distinct()
                .map(editable.world()::find)
                .filter(entity -> entity != null && !entity.isRoot())
                .flatMap(entity -> drawings.bounds(List.of(entity)).stream())
                .map(bounds -> view.toScreen().apply(bounds).grown(7))
                .forEach(box -> OutlinePainter.edged(
                        graphics,
                        Theme.PAUSED,
                        () -> graphics.strokeRoundRect(box.x(), box.y(), box.width(), box.height(), 12, 12)));
    }

    void selection(List<EntityNode> selected) {
        if (selected.size() > MOST_OUTLINES) {
            drawings.bounds(selected).ifPresent(all -> stroke(Outlines.corners(all), view.toScreen()));
            return;
        }
        for (EntityNode entity : selected) {
            drawings.of(entity).forEach(this::outline);
        }
    }

    private void outline(Drawing drawing) {
        Rect box = drawing.figure().bounds();
        boolean round = drawing.figure() instanceof Figure.Primitive plain
                && plain.shape().kind() == Shape.Kind.CIRCLE;
        stroke(
                round ? Outlines.circle(box.width() / 2) : Outlines.corners(box),
                view.toScreen().times(drawing.toWorld()));
    }

    private void stroke(List<Vec2> outline, Matrix toScreen) {
        List<Vec2> points = outline.stream().map(toScreen::apply).toList();
        OutlinePainter.edged(graphics, Theme.ACCENT.brighter(), () -> OutlinePainter.polygon(graphics, points));
    }

    /** Draws a border: green while playing, amber in a pause, and dashed in the past. Rectangles are quick without a GPU. */
    void playBorder(boolean running, boolean past) {
        double thickness = 2;
        double dash = past ? 10 : Math.max(view.size().x(), view.size().y());
        graphics.setFill(running ? Theme.PLAYING : Theme.PAUSED);
        for (double at = 0; at < Math.max(view.size().x(), view.size().y()); at += 1.6 * dash) {
            graphics.fillRect(at, 0, dash, thickness);
            graphics.fillRect(at, view.size().y() - thickness, dash, thickness);
            graphics.fillRect(0, at, thickness, dash);
            graphics.fillRect(view.size().x() - thickness, at, thickness, dash);
        }
    }
}
