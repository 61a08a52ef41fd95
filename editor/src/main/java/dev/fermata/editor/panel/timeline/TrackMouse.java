package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.take.Press;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * What the primary button does on the timeline. In a lane of the piano roll it edits presses, with Shift it selects
 * frames, and otherwise it scrubs.
 */
final class TrackMouse {
    /** An end of a press can be grabbed from this many pixels. */
    private static final double GRIP = 4;

    /** A pointer that moves fewer pixels than this has only clicked. */
    private static final double LEAST_DRAG = 3;

    /** What a drag from some place would do, and to which press. */
    private record Grab(PressDrag.Kind kind, String action, long frameOfPress) {}

    private final Track track;
    private final TimelineModel timeline;
    private final PressEditorModel presses;
    private final FrameEditorModel frames;
    private final Reporter reporter;
    private DoubleConsumer onDrag = x -> {};

    TrackMouse(
            Track track, TimelineModel timeline, PressEditorModel presses, FrameEditorModel frames, Reporter reporter) {
        this.track = track;
        this.timeline = timeline;
        this.presses = presses;
        this.frames = frames;
        this.reporter = reporter;
    }

    void install() {
        track.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> reporter.attempt(() -> press(event)));
        track.addEventHandler(MouseEvent.MOUSE_DRAGGED, event -> {
            if (event.isPrimaryButtonDown() && timeline.play().isPresent()) {
                reporter.attempt(() -> onDrag.accept(event.getX()));
            }
        });
        track.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> reporter.attempt(presses::endDrag));
        track.addEventHandler(
                MouseEvent.MOUSE_MOVED,
                event ->
                        track.setCursor(grabAt(event).map(TrackMouse::cursorFor).orElse(null)));
    }

    private void press(MouseEvent event) {
        Optional<Grab> grab = grabAt(event);
        double from = event.getX();
        onDrag = x -> {};
        grab.ifPresent(held -> {
            track.requestFocus();
            presses.select(held.action(), held.frameOfPress());
        });
        if (event.getButton() != MouseButton.PRIMARY || timeline.play().isEmpty()) {
            return;
        }
        if (grab.isPresent()) {
            pressInLane(grab.get(), from, event.getClickCount());
        } else if (event.isShiftDown()) {
            track.requestFocus();
            presses.deselectPress();
            long playhead = frames.playhead();
            frames.selectBetween(playhead, stateAt(from));
            onDrag = x -> frames.selectBetween(stateAt(from), stateAt(x));
        } else {
            onDrag = x -> timeline.seekTo(track.axis().fractionAt(x));
            onDrag.accept(from);
        }
    }

    /** A click only selects, so that no input is drawn by accident. */
    private void pressInLane(Grab grab, double from, int clicks) {
        DoubleConsumer begin = x -> {
            presses.beginDrag(grab.kind(), grab.action(), frameAt(from));
            onDrag = next -> presses.dragTo(frameAt(next));
            onDrag.accept(x);
        };
        onDrag = x -> {
            if (Math.abs(x - from) >= LEAST_DRAG) {
                begin.accept(x);
            }
        };
        if (clicks == 2 && grab.kind() == PressDrag.Kind.DRAW) {
            begin.accept(from);
        }
    }

    private Optional<Grab> grabAt(MouseEvent event) {
        double x = event.getX();
        return track.lanes()
                .editableAt(event.getY())
                .filter(action -> !event.isShiftDown())
                .map(action -> event.isShortcutDown()
                        ? new Grab(PressDrag.Kind.ERASE, action, frameAt(x))
                        : DoubleStream.of(x, x - GRIP, x + GRIP)
                                .mapToObj(near -> presses.pressAt(action, frameAt(near)))
                                .flatMap(Optional::stream)
                                .findFirst()
                                .map(press -> new Grab(kindAt(press, x), action, press.first()))
                                .orElse(new Grab(PressDrag.Kind.DRAW, action, frameAt(x))));
    }

    /** A short press is moved from anywhere on it, and stretched from just outside. */
    private PressDrag.Kind kindAt(Press press, double x) {
        double left = track.axis().xOf(press.first() - 1.0);
        double right = track.axis().xOf((double) press.last());
        double inside = right - left > 4 * GRIP ? GRIP : 0;
        return x < left + inside
                ? PressDrag.Kind.MOVE_START
                : x > right - inside ? PressDrag.Kind.MOVE_END : PressDrag.Kind.MOVE;
    }

    private static Cursor cursorFor(Grab grab) {
        return switch (grab.kind()) {
            case DRAW, ERASE -> Cursor.CROSSHAIR;
            case MOVE -> Cursor.OPEN_HAND;
            case MOVE_START, MOVE_END -> Cursor.H_RESIZE;
        };
    }

    /** The frame whose input is drawn there. */
    private long frameAt(double x) {
        return Math.max(1, (long) Math.ceil(track.axis().frameAt(x)));
    }

    private long stateAt(double x) {
        return Math.round(track.axis().frameAt(x));
    }
}
