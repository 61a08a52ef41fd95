package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.take.Take;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;

/** Draws the input lanes. Frame N's input acts between the states N - 1 and N, and is drawn there. */
record LanePainter(GraphicsContext graphics, TimelinePainter timeline, Lanes lanes) {
    /** Frames get lines between them from this many pixels each. */
    private static final double GRID_WIDTH = 5;

    void paint(Play play, Optional<String> selectedLane, Optional<Press> selected) {
        if (lanes.editable()) {
            paintGrid(selectedLane);
        }
        for (int i = 0; i < lanes.actions().size(); i++) {
            for (Press press :
                    play.take().presses(lanes.actions().get(i), timeline.range().wholeFrames())) {
                boolean isSelected = selected.equals(Optional.of(press));
                graphics.setFill(
                        isSelected
                                ? Theme.ACCENT
                                : Theme.PLAYING.deriveColor(
                                        0, 1, 1, press.first() > play.history().playhead() ? 0.5 : 0.85));
                paintPress(play.take(), press, lanes.topOf(i) + 2, lanes.height() - 3);
                if (isSelected) {
                    paintFrames(press, lanes.topOf(i));
                }
            }
        }
    }

    /** A press that is partly down is a faint bar, which is filled as high as its strength in each frame. */
    private void paintPress(Take take, Press press, double top, double height) {
        FrameRange shown = timeline.range().wholeFrames();
        long first = Math.max(press.first(), shown.first());
        long last = Math.min(press.last(), shown.last());
        NavigableMap<Long, Double> strengths = take.strengths(press.action(), first, last);
        if (strengths.values().stream().allMatch(strength -> strength == 1)) {
            timeline.drawBar(press.first() - 1, press.last(), top, height);
            return;
        }
        graphics.setGlobalAlpha(0.3);
        timeline.drawBar(press.first() - 1, press.last(), top, height);
        graphics.setGlobalAlpha(1);
        // One outline in whole pixels has no seams, and no more corners than the lane is wide.
        double bottom = top + height;
        double left = Math.rint(timeline.x(first - 1.0));
        graphics.beginPath();
        graphics.moveTo(left, bottom);
        for (Map.Entry<Long, Double> step : strengths.entrySet()) {
            long next = Objects.requireNonNullElse(strengths.higherKey(step.getKey()), last + 1);
            double right = Math.rint(timeline.x(next - 1.0));
            if (right > left) {
                graphics.lineTo(left, bottom - height * step.getValue());
                graphics.lineTo(right, bottom - height * step.getValue());
                left = right;
            }
        }
        graphics.lineTo(left, bottom);
        graphics.fill();
    }

    private void paintGrid(Optional<String> selectedLane) {
        for (int i = 0; i < lanes.actions().size(); i++) {
            boolean isSelected = selectedLane.equals(Optional.of(lanes.actions().get(i)));
            graphics.setFill(
                    isSelected
                            ? Theme.ACCENT.deriveColor(0, 1, 1, 0.14)
                            : timeline.theme().line().deriveColor(0, 1, 1, i % 2 == 0 ? 0.3 : 0));
            graphics.fillRect(0, lanes.topOf(i), timeline.width(), lanes.height());
        }
        if (timeline.x(1) - timeline.x(0) >= GRID_WIDTH) {
            FrameRange frames = timeline.range().wholeFrames();
            graphics.setFill(timeline.theme().line().deriveColor(0, 1, 1, 0.4));
            for (long frame = frames.first(); frame <= frames.last(); frame++) {
                graphics.fillRect(Math.rint(timeline.x((double) frame)), Lanes.TOP, 1, lanes.bottom() - Lanes.TOP);
            }
        }
    }

    /** Writes a press's first and last frame beside it. */
    private void paintFrames(Press press, double top) {
        double baseline = top + lanes.height() - 4;
        graphics.setFill(timeline.theme().muted());
        graphics.setTextAlign(TextAlignment.RIGHT);
        graphics.fillText(String.valueOf(press.first()), timeline.x(press.first() - 1.0) - 4, baseline);
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(String.valueOf(press.last()), timeline.x((double) press.last()) + 4, baseline);
    }
}
