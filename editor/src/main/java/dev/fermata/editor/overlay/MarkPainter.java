package dev.fermata.editor.overlay;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.host.DebugMark;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.transform.Outlines;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws marks in screen pixels, so that their lines and letters have the same size at any zoom. */
record MarkPainter(GraphicsContext graphics, ViewTransform view) {
    private static final Font FONT = Font.font(11);
    private static final Color EDGE = Color.web("#0d1117", 0.75);
    private static final double LINE_WIDTH = 1.5;
    private static final double ARROW_HEAD = 8;

    /** Lines are cut this many pixels outside the view, because JavaFX is slow or fails with huge ones. */
    private static final double MARGIN = 200;

    void mark(DebugMark mark) {
        List<Vec2> points = onScreen(mark);
        Color color = FxImages.paint(mark.color());
        graphics.setStroke(color);
        graphics.setLineWidth(LINE_WIDTH);
        switch (mark.kind()) {
            case LINES -> lines(points);
            case ARROW -> arrow(points.get(0), points.get(1));
            case RECTANGLE -> closed(Outlines.corners(Rect.between(points.get(0), points.get(1))));
            case CIRCLE -> circle(points.get(0), points.get(0).distanceTo(points.get(1)));
            case LABEL -> label(points.get(0), mark.text(), color);
        }
    }

    /** Draws a path with a ring at its goal, or a failed search as a dashed line to a cross. */
    void path(MarksModel.Search search) {
        List<Vec2> points = onScreen(search.mark());
        Vec2 goal = points.get(points.size() - 1);
        Color color = FxImages.paint(search.mark().color());
        graphics.setGlobalAlpha(search.opacity());
        if (search.mark().kind() == DebugMark.Kind.LINES) {
            OutlinePainter.edged(graphics, color, () -> {
                lines(points);
                circle(goal, 4);
            });
        } else {
            graphics.setLineDashes(5, 6);
            OutlinePainter.edged(graphics, color, () -> lines(points));
            graphics.setLineDashes();
            OutlinePainter.edged(graphics, color, () -> {
                line(goal.plus(new Vec2(-5, -5)), goal.plus(new Vec2(5, 5)));
                line(goal.plus(new Vec2(-5, 5)), goal.plus(new Vec2(5, -5)));
            });
        }
        graphics.setGlobalAlpha(1);
    }

    void sortingLine(Vec2 point) {
        Vec2 at = view.toScreen(point);
        OutlinePainter.edged(graphics, Theme.PAUSED, () -> line(at.minus(new Vec2(28, 0)), at.plus(new Vec2(28, 0))));
    }

    private List<Vec2> onScreen(DebugMark mark) {
        return mark.points().stream().map(view::toScreen).toList();
    }

    private Rect screen() {
        return new Rect(0, 0, view.size().x(), view.size().y()).grown(MARGIN);
    }

    private void lines(List<Vec2> points) {
        for (int i = 1; i < points.size(); i++) {
            line(points.get(i - 1), points.get(i));
        }
    }

    private void closed(List<Vec2> corners) {
        lines(corners);
        line(corners.get(corners.size() - 1), corners.get(0));
    }

    /** Draws the part of the line that is on the screen, found as Liang and Barsky do. */
    private void line(Vec2 from, Vec2 to) {
        Rect screen = screen();
        Vec2 along = to.minus(from);
        double left = (screen.x() - from.x()) / along.x();
        double right = (screen.right() - from.x()) / along.x();
        double top = (screen.y() - from.y()) / along.y();
        double bottom = (screen.bottom() - from.y()) / along.y();
        double enters = Math.max(0, Math.max(Math.min(left, right), Math.min(top, bottom)));
        double leaves = Math.min(1, Math.min(Math.max(left, right), Math.max(top, bottom)));
        if (enters <= leaves) {
            OutlinePainter.line(graphics, from.plus(along.times(enters)), from.plus(along.times(leaves)));
        }
    }

    private void arrow(Vec2 from, Vec2 to) {
        line(from, to);
        double back = from.minus(to).angle();
        double head = Math.min(ARROW_HEAD, from.distanceTo(to) / 2);
        line(to, to.plus(Vec2.ofAngle(back - 25).times(head)));
        line(to, to.plus(Vec2.ofAngle(back + 25).times(head)));
    }

    private void circle(Vec2 center, double radius) {
        Rect box = new Rect(center.x(), center.y(), 0, 0).grown(radius);
        if (radius > screen().width()) {
            closed(IntStream.range(0, 720)
                    .mapToObj(i -> center.plus(Vec2.ofAngle(i / 2.0).times(radius)))
                    .toList());
        } else if (box.intersects(screen())) {
            graphics.strokeOval(box.x(), box.y(), box.width(), box.height());
        }
    }

    private void label(Vec2 at, String text, Color color) {
        if (screen().contains(at)) {
            double x = Math.rint(at.x());
            double y = Math.rint(at.y());
            graphics.setFont(FONT);
            graphics.setTextAlign(TextAlignment.CENTER);
            graphics.setTextBaseline(VPos.BOTTOM);
            // Four shifted copies make an outline from cached glyphs, which stroking the letters wouldn't use.
            graphics.setFill(color.getBrightness() < 0.4 ? EDGE.invert() : EDGE);
            graphics.fillText(text, x - 1, y);
            graphics.fillText(text, x + 1, y);
            graphics.fillText(text, x, y - 1);
            graphics.fillText(text, x, y + 1);
            graphics.setFill(color);
            graphics.fillText(text, x, y);
        }
    }
}
