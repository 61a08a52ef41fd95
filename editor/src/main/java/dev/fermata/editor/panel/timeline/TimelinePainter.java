package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.debug.Matches;
import dev.fermata.runtime.explore.TimingWindow;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.Take;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws the ruler, the recorded frames with their marks, the input lanes and the playhead. */
record TimelinePainter(GraphicsContext graphics, Theme theme, VisibleRange range, double width, double height) {
    static final double BAND_Y = 22;
    private static final double BAND_HEIGHT = 6;

    /** The least room for a label of the ruler. */
    private static final double LABEL_WIDTH = 64;

    private static final Color MATCH = Color.web("#db61a2");
    private static final Font SMALL = Font.font(10);

    double x(double frame) {
        return new FrameAxis(range, width).xOf(frame);
    }

    void paint(
            Play play,
            Lanes lanes,
            PressEditorModel presses,
            Optional<FrameRange> selected,
            List<TimingWindow> windows) {
        History history = play.history();
        Take take = play.take();
        graphics.setFont(SMALL);
        drawRuler(history.playhead());
        drawBand(0, take.end(), theme.line());
        drawBand(history.first(), history.last(), Theme.ACCENT.deriveColor(0, 1, 1, 0.4));
        drawBand(history.first(), history.playhead(), Theme.ACCENT);
        history.gaps().forEach(this::drawLost);
        new LanePainter(graphics, this, lanes).paint(play, presses.lane(), presses.selected());
        new TimingWindowPainter(graphics, this, lanes).paint(windows);
        new MarkerPainter(graphics, this).paint(play, selected);
        play.queries().matches().ifPresent(this::drawMatches);
        new CurvePainter(graphics, this).paint(play);
        take.messages()
                .subMap((long) range.start(), true, (long) range.frameAt(1) + 1, true)
                .forEach(this::drawMark);
        play.editable().edits().timeline().frames().forEach(this::drawEdit);
        drawPlayhead(history.playhead());
    }

    private void drawMatches(Matches found) {
        graphics.setFill(MATCH);
        found.runs().forEach((first, last) -> drawBar(first, last, BAND_Y - 5, 4));
    }

    private void drawRuler(long playhead) {
        long tick = range.tickSpacing(width / LABEL_WIDTH);
        graphics.setTextAlign(TextAlignment.LEFT);
        for (long frame = ((long) range.start() / tick) * tick;
                x((double) frame) < width - LABEL_WIDTH / 2;
                frame += tick) {
            double x = Math.rint(x((double) frame));
            double fromPlayhead = x - x((double) playhead);
            // A label that the playhead's would partly cover is left out, because the rest would read as another
            // number.
            if (fromPlayhead > halfLabelWidth(playhead) - 3
                    || fromPlayhead < -halfLabelWidth(playhead) - 2 * halfLabelWidth(frame) + 9) {
                graphics.setFill(theme.muted());
                graphics.fillText(String.valueOf(frame), x + 3, 14);
            }
            graphics.setFill(theme.line());
            graphics.fillRect(x, 6, 1, height - 6);
        }
    }

    private void drawBand(long from, long to, Color color) {
        graphics.setFill(color);
        drawBar(from, to, BAND_Y, BAND_HEIGHT);
    }

    void drawBar(long from, long to, double y, double thickness) {
        double left = Math.max(-FrameAxis.INSET, x((double) from));
        double right = Math.min(width + FrameAxis.INSET, x((double) to));
        if (right >= left) {
            graphics.fillRoundRect(left, y, Math.max(2, right - left), thickness, 3, 3);
        }
    }

    /** Hatches frames that can't be shown any more. */
    private void drawLost(FrameRange gap) {
        drawBand(gap.first(), gap.last() + 1, theme.line());
        graphics.setStroke(theme.muted());
        graphics.setLineWidth(1);
        double end = Math.min(width, x((double) gap.last() + 1));
        for (double x = Math.max(0, x((double) gap.first())); x < end - BAND_HEIGHT; x += 5) {
            graphics.strokeLine(x, BAND_Y + BAND_HEIGHT, x + BAND_HEIGHT, BAND_Y);
        }
    }

    private void drawMark(long frame, Message message) {
        double x = x((double) frame);
        if (message.level() == Message.Level.PAUSE) {
            graphics.setFill(theme.muted());
            graphics.fillRect(x - 3, BAND_Y - 2, 2, BAND_HEIGHT + 4);
            graphics.fillRect(x + 1, BAND_Y - 2, 2, BAND_HEIGHT + 4);
        } else {
            graphics.setFill(Theme.DANGER);
            graphics.fillOval(x - 4.5, BAND_Y + BAND_HEIGHT / 2 - 4.5, 9, 9);
        }
    }

    private void drawEdit(long frame) {
        double x = x((double) frame);
        double y = BAND_Y + BAND_HEIGHT / 2;
        graphics.setFill(Theme.PAUSED);
        graphics.fillPolygon(new double[] {x, x + 5.5, x, x - 5.5}, new double[] {y - 5.5, y, y + 5.5, y}, 4);
    }

    private void drawPlayhead(long frame) {
        double x = Math.rint(x((double) frame));
        String label = String.valueOf(frame);
        double half = halfLabelWidth(frame);
        graphics.setFill(Theme.PAUSED);
        graphics.fillRect(x - 0.75, 10, 1.5, height - 10);
        graphics.fillRoundRect(x - half, 3, 2 * half, 14, 6, 6);
        graphics.setFill(Color.BLACK);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.fillText(label, x, 14);
    }

    /** Half the width of a frame's number, with its margin. */
    static double halfLabelWidth(long frame) {
        return 6 + 3.3 * String.valueOf(frame).length();
    }
}
