package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws what the user has marked on the timeline: the selected frames, the loop and the markers. */
record MarkerPainter(GraphicsContext graphics, TimelinePainter timeline) {
    private static final Color MARKER = Color.web("#d2a8ff");

    /** A note is cut off after this many characters. Its tooltip has all of it. */
    private static final int LONGEST_NOTE = 24;

    void paint(Play play, Optional<FrameRange> selected) {
        selected.ifPresent(frames -> tint(frames, Theme.ACCENT));
        play.takeEditor().loop().ifPresent(frames -> {
            tint(frames, Theme.PLAYING);
            graphics.setFill(Theme.PLAYING);
            timeline.drawBar(frames.first() - 1, frames.last(), 0, 3);
        });
        FrameRange shown = timeline.range().wholeFrames();
        play.take()
                .markers()
                .subMap(shown.first(), true, shown.last(), true)
                .forEach((frame, note) ->
                        paintMarker(frame, note, frame == play.history().playhead()));
    }

    private void tint(FrameRange frames, Color color) {
        graphics.setFill(color.deriveColor(0, 1, 1, 0.2));
        timeline.drawBar(frames.first() - 1, frames.last(), 0, timeline.height());
    }

    private void paintMarker(long frame, String note, boolean underPlayhead) {
        double indent = underPlayhead ? TimelinePainter.halfLabelWidth(frame) + 3 : 4;
        double x = Math.rint(timeline.x((double) frame));
        String shown = note.length() > LONGEST_NOTE ? note.substring(0, LONGEST_NOTE) + "…" : note;
        Text measured = new Text(shown);
        measured.setFont(graphics.getFont());
        graphics.setFill(MARKER);
        graphics.fillRect(x, 4, 1, timeline.height() - 4);
        graphics.fillRoundRect(x, 4, measured.getLayoutBounds().getWidth() + indent + 4, 13, 4, 4);
        graphics.setFill(Color.BLACK);
        graphics.setTextAlign(TextAlignment.LEFT);
        graphics.fillText(shown, x + indent, 14);
    }
}
