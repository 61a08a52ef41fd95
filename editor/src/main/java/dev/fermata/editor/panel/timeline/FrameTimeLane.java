package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.world.heap.Heap;
import java.util.OptionalLong;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws a bar for what each frame cost, divided into scripts, physics and the rest. */
final class FrameTimeLane extends QueryLane {
    static final double HEIGHT = 44;

    /** The milliseconds that a frame has at full speed. */
    private static final double BUDGET = 1000.0 / Clock.FRAMES_PER_SECOND;

    static final Color SCRIPTS = Theme.ACCENT;
    static final Color PHYSICS = Theme.PLAYING;
    static final Color REST = Color.web("#8b949e");

    private final ObservableValue<Theme> theme;

    FrameTimeLane(QueryLanesModel model, Supplier<VisibleRange> range, ObservableValue<Theme> theme) {
        super("frame-time-lane", HEIGHT, model, range);
        this.theme = theme;
    }

    @Override
    OptionalLong pick(double frame, double reach) {
        return model.slowestNear(frame, reach);
    }

    @Override
    String describe(long frame) {
        return model.describeCost(frame);
    }

    @Override
    String hint() {
        return "What each frame cost. Click a spike to go there.";
    }

    /** Where several frames share a pixel, the slowest is drawn, so that no spike is lost. */
    @Override
    void paintFrames(GraphicsContext graphics) {
        graphics.setFill(theme.getValue().line());
        graphics.fillRect(0, Math.rint(HEIGHT - heightOf(BUDGET)), getWidth(), 1);
        graphics.setFill(theme.getValue().muted());
        graphics.setFont(Font.font(9));
        graphics.setTextAlign(TextAlignment.RIGHT);
        graphics.fillText("16.7 ms", getWidth() - 4, HEIGHT - heightOf(BUDGET) - 2);
        FrameRange timed = model.times().frames();
        double perPixel = frameAt(1) - frameAt(0);
        long stride = (long) Math.ceil(perPixel);
        double width = Math.max(1, Math.min(9, (double) stride / perPixel - (perPixel < 0.3 ? 1 : 0)));
        long end = Math.min(timed.last(), (long) frameAt(getWidth()));
        for (long from = Math.max(timed.first(), (long) frameAt(0)) / stride * stride; from <= end; from += stride) {
            double left = x(from + (stride - 1) / 2.0) - width / 2;
            model.times().slowestIn(from, from + stride - 1).ifPresent(frame -> paintBar(graphics, frame, left, width));
        }
    }

    private void paintBar(GraphicsContext graphics, long frame, double left, double width) {
        FrameTimes times = model.times();
        double total = times.millisecondsOf(frame);
        if (total <= 0) {
            return;
        }
        double height = heightOf(total);
        double scripts = height
                * (times.millisecondsOf(frame, Heap.ANY_SCRIPT) + times.millisecondsOf(frame, FrameObserver.ROUTINES))
                / total;
        double physics = height * times.millisecondsOf(frame, "physics") / total;
        graphics.setFill(REST);
        graphics.fillRect(left, HEIGHT - height, width, height - scripts - physics);
        graphics.setFill(PHYSICS);
        graphics.fillRect(left, HEIGHT - scripts - physics, width, physics);
        graphics.setFill(SCRIPTS);
        graphics.fillRect(left, HEIGHT - scripts, width, scripts);
        if (total > BUDGET) {
            graphics.setFill(Theme.DANGER);
            graphics.fillRect(left - 0.5, HEIGHT - height, width + 1, 3);
        }
    }

    /** The scale is a square root, which shows both a tenth of a millisecond and two whole frames. */
    private static double heightOf(double milliseconds) {
        return (HEIGHT - 1) * Math.min(1, Math.sqrt(milliseconds / (2 * BUDGET)));
    }
}
