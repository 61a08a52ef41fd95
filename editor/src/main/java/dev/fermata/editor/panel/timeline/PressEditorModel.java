package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** The selected lane and press of the piano roll, and the edits of presses by mouse and keyboard. */
final class PressEditorModel {
    private final PlayMode playMode;
    private final TimelineModel timeline;
    private final ObjectProperty<Optional<FrameRange>> frames;
    private final Trigger changed = new Trigger();
    private final Updates.Update dragUpdate;
    private Optional<String> lane = Optional.empty();

    /** A frame of the selected press. The press itself is looked up, since an undo may change it. */
    private OptionalLong selectedFrame = OptionalLong.empty();

    private @Nullable PressDrag drag;
    private OptionalLong dragTarget = OptionalLong.empty();

    PressEditorModel(
            PlayMode playMode, TimelineModel timeline, Selection selection, Reporter reporter, Updates updates) {
        this.playMode = playMode;
        this.timeline = timeline;
        frames = selection.frames();
        // The mouse may move many times in a pulse, and each preview simulates.
        dragUpdate = updates.add(() -> reporter.attempt(this::previewDrag));
        updates.listen(playMode.takes().changed(), () -> {
            if (playMode.current().isEmpty()) {
                drag = null;
                selectNothing();
            }
        });
    }

    Trigger changed() {
        return changed;
    }

    boolean isEditing() {
        return timeline.isPianoRoll();
    }

    Optional<String> lane() {
        return lane.filter(action -> isEditing());
    }

    Optional<Press> selected() {
        return lane().flatMap(
                        action -> selectedFrame.stream().boxed().findFirst().flatMap(frame -> pressAt(action, frame)));
    }

    Optional<Press> pressAt(String action, long frame) {
        return playMode.current().flatMap(play -> play.take().pressAt(action, frame));
    }

    /** Selects a lane, and the press at this frame of it if there is one. */
    void select(String action, long frame) {
        lane = Optional.of(action);
        selectedFrame = pressAt(action, frame).isPresent() ? OptionalLong.of(frame) : OptionalLong.empty();
        if (selectedFrame.isPresent()) {
            frames.set(Optional.empty());
        }
        changed.emit();
    }

    void deselectPress() {
        selectedFrame = OptionalLong.empty();
        changed.emit();
    }

    boolean canEscape() {
        return drag != null || selected().isPresent() || frames.get().isPresent();
    }

    /** Cancels a drag, or else selects nothing. */
    void escape() {
        PressDrag cancelled = drag;
        drag = null;
        if (cancelled == null) {
            selectNothing();
        } else {
            show(cancelled.cancel());
        }
    }

    void moveLane(int lanes) {
        List<String> all = timeline.lanes();
        int index = lane.map(all::indexOf).map(at -> at + lanes).orElse(0);
        lane = Optional.of(all.get(Math.max(0, Math.min(index, all.size() - 1))));
        deselectPress();
    }

    /** Selects the lane's next or previous press, counted from the selected one or else from the playhead. */
    void selectNeighbour(boolean later) {
        Play play = play();
        long playhead = play.history().playhead();
        long from = selected().map(Press::first).orElse(later ? playhead : playhead + 1);
        List<Press> presses = play
                .take()
                .presses(lane.orElseThrow(), new FrameRange(1, play.take().end()))
                .stream()
                .filter(press -> later ? press.first() > from : press.first() < from)
                .toList();
        if (!presses.isEmpty()) {
            Press press = presses.get(later ? 0 : presses.size() - 1);
            show(press);
            timeline.reveal(press.first());
        }
    }

    /** Holds the lane's action in the selected frames, or else in the playhead's. */
    void draw() {
        Press press = pressInSelectedFrames();
        play().takeEditor().perform("Draw a key press", track -> InputEdit.press(track, press));
        show(press);
    }

    boolean canErase() {
        return selected().isPresent() || (lane().isPresent() && frames.get().isPresent());
    }

    /** Erases the selected press, or else the lane's input in the selected frames. */
    void erase() {
        Press press = selected().orElseGet(this::pressInSelectedFrames);
        play().takeEditor().perform("Erase input", track -> InputEdit.erase(track, press));
        deselectPress();
    }

    void change(String label, UnaryOperator<Press> change) {
        Press old = selected().orElseThrow();
        Press next = change.apply(old);
        play().takeEditor().perform(label, track -> InputEdit.replace(track, old, next));
        show(next);
        timeline.reveal(next.first() == old.first() ? next.last() : next.first());
    }

    /**
     * The frame is the one under the pointer. A drag of a press takes the selected one, and doesn't begin if a key has
     * deselected or erased that since the button went down.
     */
    void beginDrag(PressDrag.Kind kind, String action, long frame) {
        boolean ofPress = kind != PressDrag.Kind.DRAW && kind != PressDrag.Kind.ERASE;
        Optional<Press> dragged = ofPress ? selected() : Optional.of(new Press(action, frame, frame));
        dragged.ifPresent(press -> drag = new PressDrag(kind, press, frame, play().takeEditor()));
    }

    void dragTo(long frame) {
        dragTarget = OptionalLong.of(frame);
        dragUpdate.request();
    }

    void endDrag() {
        try {
            previewDrag();
        } finally {
            if (drag != null) {
                drag.commit();
                drag = null;
            }
        }
    }

    private void previewDrag() {
        OptionalLong target = dragTarget;
        dragTarget = OptionalLong.empty();
        if (drag != null && target.isPresent()) {
            drag.moveTo(target.getAsLong()).ifPresentOrElse(this::show, this::deselectPress);
        }
    }

    private Press pressInSelectedFrames() {
        long playhead = Math.max(1, play().history().playhead());
        FrameRange range = frames.get().orElse(new FrameRange(playhead, playhead));
        return new Press(lane.orElseThrow(), range.first(), range.last());
    }

    private void show(Press press) {
        select(press.action(), press.first());
    }

    private void selectNothing() {
        frames.set(Optional.empty());
        deselectPress();
    }

    private Play play() {
        return playMode.current().orElseThrow();
    }
}
