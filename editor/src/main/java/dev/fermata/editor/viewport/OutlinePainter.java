package dev.fermata.editor.viewport;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Theme;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;

/** Draws simple figures from points, with the stroke or the fill that is set. */
public final class OutlinePainter {
    private OutlinePainter() {}

    public static void polygon(GraphicsContext graphics, List<Vec2> points) {
        graphics.strokePolygon(
                points.stream().mapToDouble(Vec2::x).toArray(),
                points.stream().mapToDouble(Vec2::y).toArray(),
                points.size());
    }

    public static void fill(GraphicsContext graphics, List<Vec2> points) {
        graphics.fillPolygon(
                points.stream().mapToDouble(Vec2::x).toArray(),
                points.stream().mapToDouble(Vec2::y).toArray(),
                points.size());
    }

    public static void polyline(GraphicsContext graphics, List<Vec2> points) {
        graphics.strokePolyline(
                points.stream().mapToDouble(Vec2::x).toArray(),
                points.stream().mapToDouble(Vec2::y).toArray(),
                points.size());
    }

    /** Makes the strokes twice, the first time wider and dark, so that they show on any colour. */
    public static void edged(GraphicsContext graphics, Color color, Runnable strokes) {
        graphics.setStroke(Color.web("#0d1117", 0.7));
        graphics.setLineWidth(3.25);
        strokes.run();
        graphics.setStroke(color);
        graphics.setLineWidth(1.5);
        strokes.run();
    }

    public static void line(GraphicsContext graphics, Vec2 from, Vec2 to) {
        graphics.strokeLine(from.x(), from.y(), to.x(), to.y());
    }

    /** Draws an {@link #edged} arrow, whose head is this many pixels long. */
    static void arrow(GraphicsContext graphics, Color color, Vec2 from, Vec2 tip, double head) {
        Vec2 back = from.minus(tip).normalized().times(head);
        Vec2 side = new Vec2(-back.y(), back.x()).times(0.45);
        edged(
                graphics,
                color,
                () -> Stream.of(from, tip.plus(back).plus(side), tip.plus(back).minus(side))
                        .forEach(end -> line(graphics, end, tip)));
    }

    public static void dot(GraphicsContext graphics, Vec2 at, double radius) {
        graphics.fillOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }

    public static void ring(GraphicsContext graphics, Vec2 at, double radius) {
        graphics.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }

    public static void roundHandle(GraphicsContext graphics, Vec2 at, double radius) {
        dot(graphics, at, radius);
        ring(graphics, at, radius);
    }

    public static void squareHandle(GraphicsContext graphics, Vec2 at, double halfSide) {
        graphics.fillRect(at.x() - halfSide, at.y() - halfSide, 2 * halfSide, 2 * halfSide);
        graphics.strokeRect(at.x() - halfSide, at.y() - halfSide, 2 * halfSide, 2 * halfSide);
    }

    /** Draws the sides of a cell that face out of a group of cells. Its four corners go clockwise from the top left. */
    public static void openSides(GraphicsContext graphics, Cell cell, List<Vec2> corners, Predicate<Cell> inGroup) {
        List<Cell> neighbours = List.of(cell.plus(0, -1), cell.plus(1, 0), cell.plus(0, 1), cell.plus(-1, 0));
        for (int side = 0; side < 4; side++) {
            if (!inGroup.test(neighbours.get(side))) {
                line(graphics, corners.get(side), corners.get((side + 1) % 4));
            }
        }
    }

    /** Covers all of the canvas but this part, with the fill that is set. */
    public static void fillOutside(GraphicsContext graphics, Rect kept) {
        double width = graphics.getCanvas().getWidth() / graphics.getTransform().getMxx();
        double height =
                graphics.getCanvas().getHeight() / graphics.getTransform().getMyy();
        double top = Math.rint(kept.y());
        double bottom = Math.rint(kept.bottom());
        graphics.fillRect(0, 0, width, top);
        graphics.fillRect(0, bottom, width, height - bottom);
        graphics.fillRect(0, top, Math.rint(kept.x()), bottom - top);
        graphics.fillRect(Math.rint(kept.right()), top, width - Math.rint(kept.right()), bottom - top);
    }

    /** Writes a text that can be read on any picture, centred over a point. */
    public static void caption(GraphicsContext graphics, String text, Vec2 at, Color color) {
        graphics.save();
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.setLineWidth(4);
        graphics.setStroke(Theme.DARK.background());
        graphics.strokeText(text, at.x(), at.y());
        graphics.setFill(color);
        graphics.fillText(text, at.x(), at.y());
        graphics.restore();
    }

    /** Says at the top of the view, under its toolbar, what a tool waits for. */
    public static void advice(GraphicsContext graphics, ViewTransform view, String text, Color color) {
        caption(graphics, text, new Vec2(view.size().x() / 2, 56), color);
    }
}
