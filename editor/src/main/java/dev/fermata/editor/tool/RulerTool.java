package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapper;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.cells.Area;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Measures from a press to its release, and shows that until the next press or Escape. It changes nothing. */
final class RulerTool implements Tool {
    private static final Color COLOR = Color.web("#ffd33d");

    /** A side that is shorter on screen than this many pixels has no room for its length. */
    private static final double LABELLED = 40;

    private final ToolContext context;
    private final DocumentView view;
    private final Snapper snapper;
    private final Runnable leave;
    private @Nullable Measure measure;

    /** Two points of the world. */
    record Measure(Vec2 from, Vec2 to) {
        /** The length and the direction, in degrees clockwise from the right. */
        String summary() {
            Vec2 way = to.minus(from);
            return Lengths.format(way.length()) + " px, " + Lengths.format(way.angle()) + "°";
        }

        /** A length in pixels and in cells. */
        static String side(double pixels, double cell) {
            String cells = Lengths.format(Math.abs(pixels) / cell);
            return Lengths.format(Math.abs(pixels)) + " px, " + cells + (cells.equals("1") ? " cell" : " cells");
        }
    }

    /** The last goes back to the tool that was in use before. */
    RulerTool(ToolContext context, Runnable leave) {
        this.context = context;
        this.leave = leave;
        view = context.view();
        snapper = new Snapper(view, context.drawings(), List.of());
    }

    Optional<Measure> measure() {
        return Optional.ofNullable(measure);
    }

    /** The size in the world of the cells that it counts: the selected tile layer's, or else the grid's. */
    Vec2 cellSize() {
        double grid = view.snapping().gridSize();
        return context.selectedLayer()
                .map(layer -> layer.inWorld(new Area(0, 0, 0, 0)))
                .filter(box -> box.width() > 0 && box.height() > 0)
                .map(box -> new Vec2(box.width(), box.height()))
                .orElse(new Vec2(grid, grid));
    }

    @Override
    public Drag press(Pointer pressed) {
        Vec2 from = snapper.point(pressed.world(), pressed);
        measure = null;
        return new Drag() {
            @Override
            public void move(Pointer pointer) {
                Vec2 moved = pointer.world().minus(from);
                boolean across = Math.abs(moved.x()) >= Math.abs(moved.y());
                Vec2 way = snapper.offset(
                        Footprint.of(from), moved, pointer, !pointer.shift() || across, !pointer.shift() || !across);
                measure = way.length() > 0 ? new Measure(from, from.plus(way)) : null;
            }

            @Override
            public void release() {}

            @Override
            public void cancel() {
                measure = null;
            }

            @Override
            public void draw(GraphicsContext graphics) {
                snapper.drawGuides(graphics);
            }
        };
    }

    @Override
    public boolean dismiss() {
        measure = null;
        leave.run();
        return true;
    }

    @Override
    public Optional<Cursor> cursor(Pointer pointer) {
        return Optional.of(Cursor.CROSSHAIR);
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        hover.ifPresent(pointer ->
                drawEnd(graphics, view.transform().toScreen(snapper.point(pointer.world(), pointer))));
        measure().ifPresent(shown -> draw(graphics, shown));
    }

    private void draw(GraphicsContext graphics, Measure shown) {
        Vec2 from = view.transform().toScreen(shown.from());
        Vec2 to = view.transform().toScreen(shown.to());
        Vec2 corner = new Vec2(to.x(), from.y());
        graphics.setLineDashes(4, 4);
        graphics.setLineWidth(1);
        graphics.setStroke(COLOR);
        OutlinePainter.line(graphics, from, corner);
        OutlinePainter.line(graphics, corner, to);
        graphics.setLineDashes();
        OutlinePainter.edged(graphics, COLOR, () -> OutlinePainter.line(graphics, from, to));
        drawEnd(graphics, from);
        drawEnd(graphics, to);

        Vec2 way = shown.to().minus(shown.from());
        Vec2 cell = cellSize();
        boolean down = way.y() > 0;
        if (from.distanceTo(corner) >= LABELLED) {
            label(
                    graphics,
                    Measure.side(way.x(), cell.x()),
                    from.plus(corner).times(0.5).plus(new Vec2(0, down ? -8 : 18)));
        }
        if (to.distanceTo(corner) >= LABELLED) {
            label(
                    graphics,
                    Measure.side(way.y(), cell.y()),
                    to.plus(corner).times(0.5).plus(new Vec2(way.x() < 0 ? -62 : 62, 4)));
        }
        label(graphics, shown.summary(), to.plus(new Vec2(0, down ? 30 : -16)));
    }

    /** A label stays in the view, however far its line runs on. */
    private void label(GraphicsContext graphics, String text, Vec2 at) {
        Vec2 size = view.transform().size();
        OutlinePainter.caption(
                graphics,
                text,
                new Vec2(Math.max(62, Math.min(at.x(), size.x() - 62)), Math.max(16, Math.min(at.y(), size.y() - 8))),
                COLOR);
    }

    private static void drawEnd(GraphicsContext graphics, Vec2 at) {
        OutlinePainter.edged(graphics, COLOR, () -> OutlinePainter.ring(graphics, at, 3));
    }
}
