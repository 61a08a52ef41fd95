package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.runtime.play.Play;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The timeline's strip. Dragging scrubs, the wheel zooms, and Shift with the wheel or the middle button pans. */
final class Track extends CanvasPane {
    private static final double ZOOM_PER_PIXEL = 1.006;

    /** Pixels from a mark within which its tooltip shows. */
    private static final double REACH = 6;

    private final Session session;
    private final Tooltip tooltip = new Tooltip();
    private final Changed changed = new Changed();
    private final Changed playheadMoved = new Changed();
    private List<String> lanes = List.of();

    /** Null while the whole take shows. */
    private @Nullable VisibleRange zoomed;

    private double lastX;

    Track(Session session) {
        this.session = session;
        setId("timeline");
        setFocusTraversable(true);
        setAccessibleText("Timeline. The arrow keys step through the recorded frames.");
        setOnMousePressed(event -> {
            lastX = event.getX();
            drag(event);
        });
        setOnMouseDragged(this::drag);
        setOnMouseMoved(event -> tooltip.setText(describe(event.getX())));
        setOnScroll(event -> session.play().ifPresent(play -> {
            VisibleRange next = Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())
                    ? span(play).shifted(-event.getDeltaX() / getWidth())
                    : span(play).zoomed(share(event.getX()), Math.pow(ZOOM_PER_PIXEL, event.getDeltaY()));
            zoomed = next.frames() >= VisibleRange.whole(play.take().end()).frames() ? null : next;
        }));
        setOnKeyPressed(event -> session.play()
                .filter(play -> event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)
                .ifPresent(play -> {
                    session.bench()
                            .signals()
                            .seek
                            .emit(play.history().playhead() + (event.getCode() == KeyCode.LEFT ? -1 : 1));
                    event.consume();
                }));
        Tooltip.install(this, tooltip);
    }

    void refresh(List<String> lanes) {
        this.lanes = lanes;
        Play play = session.play().orElse(null);
        if (play == null) {
            zoomed = null;
        } else if (playheadMoved.since(play.history().playhead()) && zoomed != null) {
            zoomed = zoomed.including(play.history().playhead());
        }
        if (changed.since(
                play == null ? null : session.revision(),
                session.bench().loop().state(),
                lanes,
                play == null ? null : play.queries().revision(),
                zoomed,
                session.settings().theme())) {
            invalidate();
        }
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        session.play()
                .ifPresent(play -> new TimelinePainter(
                                graphics, session.settings().theme(), span(play), getWidth(), getHeight())
                        .paint(play, lanes));
    }

    private void drag(MouseEvent event) {
        session.play().ifPresent(play -> {
            if (event.isPrimaryButtonDown()) {
                session.bench().signals().seek.emit(Math.round(span(play).frameAt(share(event.getX()))));
            } else if (event.isMiddleButtonDown() && zoomed != null) {
                zoomed = zoomed.shifted((lastX - event.getX()) / getWidth());
            }
            lastX = event.getX();
        });
    }

    private String describe(double x) {
        Play play = session.play().orElse(null);
        if (play == null) {
            return "Every play is recorded here.";
        }
        long from = (long) Math.ceil(span(play).frameAt(share(x - REACH)));
        long to = Math.max(from, (long) span(play).frameAt(share(x + REACH)));
        Stream<String> marks = play.take().marks().subMap(from, true, to, true).entrySet().stream()
                .map(mark -> "Frame " + mark.getKey() + ": " + mark.getValue().text());
        Stream<String> edits = play.editable()
                .edits()
                .frames()
                .filter(frame -> frame >= from && frame <= to)
                .mapToObj(frame -> "Frame " + frame + ": edited by hand");
        String dropped = to < play.history().first()
                ? "These frames were dropped to stay within the history's "
                        + session.bench().settings().historyMegabytes() + " MB."
                : "Drag to scrub, and scroll to zoom.";
        return Stream.concat(marks, edits)
                .limit(5)
                .reduce((a, b) -> a + "\n" + b)
                .orElse(dropped);
    }

    private VisibleRange span(Play play) {
        return zoomed != null ? zoomed : VisibleRange.whole(play.take().end());
    }

    private double share(double x) {
        return (x - TimelinePainter.INSET) / (getWidth() - 2 * TimelinePainter.INSET);
    }
}
