package dev.fermata.editor.panel.timeline;

import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.history.History;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws plotted numbers over one another, each scaled to the frames that show. */
record CurvePainter(GraphicsContext graphics, TimelinePainter timeline) {
    /** The pixels that the curves take at the timeline's bottom. */
    static final double HEIGHT = 40;

    private static final List<Color> COLORS = Stream.of("#39c5cf", "#db61a2", "#a371f7", "#f0883e")
            .map(Color::web)
            .toList();

    static Color colorOf(int index) {
        return COLORS.get(index % COLORS.size());
    }

    void paint(List<Curve> curves, History history) {
        long first = Math.max(history.first(), (long) timeline.range().start());
        long last = Math.min(history.last(), (long) timeline.range().frameAt(1) + 1);
        graphics.setLineWidth(1.25);
        for (int i = 0; i < curves.size(); i++) {
            graphics.setStroke(colorOf(i));
            paint(curves.get(i), first, last);
        }
    }

    /** Where many frames share a pixel, the line goes through their least and greatest, so that a one-frame spike shows. */
    private void paint(Curve curve, long first, long last) {
        DoubleSummaryStatistics all = statistics(curve, first, last);
        double top = timeline.height() - HEIGHT + 3;
        // A y coordinate is plotted downward, as it grows in the world.
        boolean down = curve.path().members().stream()
                .reduce((a, b) -> b)
                .filter(name -> name.matches("v?y"))
                .isPresent();
        DoubleUnaryOperator y = value -> {
            double fraction =
                    all.getMax() > all.getMin() ? (value - all.getMin()) / (all.getMax() - all.getMin()) : 0.5;
            return top + (down ? fraction : 1 - fraction) * (HEIGHT - 6);
        };
        long stride = (long) Math.max(1, timeline.range().frames() / timeline.width());
        boolean drawing = false;
        graphics.beginPath();
        for (long frame = first; frame <= last; frame += stride) {
            DoubleSummaryStatistics here = statistics(curve, frame, Math.min(last, frame + stride - 1));
            double x = timeline.x((double) frame);
            if (here.getCount() > 0) {
                if (!drawing) {
                    graphics.moveTo(x, y.applyAsDouble(here.getMin()));
                }
                DoubleStream.of(here.getMin(), here.getMax())
                        .distinct()
                        .forEach(value -> graphics.lineTo(x, y.applyAsDouble(value)));
            }
            drawing = here.getCount() > 0;
        }
        graphics.stroke();
    }

    private static DoubleSummaryStatistics statistics(Curve curve, long first, long last) {
        return LongStream.rangeClosed(first, last)
                .mapToDouble(curve::at)
                .filter(Double::isFinite)
                .summaryStatistics();
    }
}
