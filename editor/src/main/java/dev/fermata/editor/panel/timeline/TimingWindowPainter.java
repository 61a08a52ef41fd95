package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.TakeWindows;
import dev.fermata.runtime.explore.TimingWindow;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws on its lane the frames in which each press could begin. An end that was found gets a tick. */
record TimingWindowPainter(GraphicsContext graphics, TimelinePainter timeline, Lanes lanes) {
    void paint(List<TimingWindow> windows) {
        for (TimingWindow window : windows) {
            int lane = lanes.actions().indexOf(window.action());
            if (lane >= 0) {
                paint(window, lanes.topOf(lane));
            }
        }
    }

    private void paint(TimingWindow window, double top) {
        double left =
                Math.rint(timeline.x(window.frame() - 1.0 - window.earlier().frames()));
        double right = Math.max(
                left + 2,
                Math.rint(timeline.x((double) window.frame() + window.later().frames())));
        Color color = TakeWindows.colorOf(window);
        graphics.setFill(color.deriveColor(0, 1, 1, window.isClosed() ? 0.55 : 0.2));
        graphics.fillRect(left, top + 1, right - left, lanes.height() - 1);
        graphics.setFill(window.isClosed() ? color : timeline.theme().muted());
        graphics.fillRect(left, top + lanes.height() - 1, right - left, 1);
        if (window.earlier().fails()) {
            graphics.fillRect(left, top + 1, 1, lanes.height() - 1);
        }
        if (window.later().fails()) {
            graphics.fillRect(right - 1, top + 1, 1, lanes.height() - 1);
        }
    }
}
