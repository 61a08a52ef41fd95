package dev.fermata.editor.panel.timeline;

import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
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

    /** The curves of a take that is being compared are dashed, and share the scale of the current take's. */
    void paint(Play play) {
        FrameRange shown = timeline.range().wholeFrames();
        History history = play.history();
        FrameRange recorded =
                new FrameRange(Math.max(history.first(), shown.first()), Math.min(history.last(), shown.last()));
        List<Curve> curves = play.queries().curves();
        graphics.setLineWidth(1.25);
        for (int i = 0; i < curves.size(); i++) {
            Optional<Curve> compared =
                    play.takeRuns().comparedCurve(curves.get(i).path());
            DoubleSummaryStatistics all = statistics(curves.get(i), recorded.first(), recorded.last());
            compared.ifPresent(other -> all.combine(statistics(other, shown.first(), shown.last())));
            graphics.setStroke(colorOf(i));
            paint(curves.get(i), recorded.first(), recorded.last(), all);
            graphics.setLineDashes(2, 4);
            compared.ifPresent(other -> paint(other, shown.first(), shown.last(), all));
            graphics.setLineDashes();
        }
    }

    /** Where many frames share a pixel, the line goes through their least and greatest, so that a one-frame spike shows. */
    private void paint(Curve curve, long first, long last, DoubleSummaryStatistics all) {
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
