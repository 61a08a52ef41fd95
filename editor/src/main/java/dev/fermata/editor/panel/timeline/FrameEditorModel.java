package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Selection;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.InputTrack;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;

/** The selected frames of the timeline and what is done with them, and the take's markers. */
final class FrameEditorModel {
    private final PlayMode playMode;
    private final ObjectProperty<Optional<FrameRange>> selected;
    private InputTrack copied = InputTrack.EMPTY;

    FrameEditorModel(PlayMode playMode, Selection selection) {
        this.playMode = playMode;
        selected = selection.frames();
    }

    boolean hasPlay() {
        return playMode.current().isPresent();
    }

    /** The selected frames, as far as the take has them. */
    Optional<FrameRange> selected() {
        long end = playMode.current().map(play -> play.take().end()).orElse(0L);
        return selected.get()
                .filter(frames -> frames.first() <= end)
                .map(frames -> new FrameRange(frames.first(), Math.min(frames.last(), end)));
    }

    /** Selects the frames that lead from one state to the other, which are none if the two are the same. */
    void selectBetween(long state, long other) {
        FrameRange states = FrameRange.between(Math.max(0, state), Math.max(0, other));
        selected.set(
                Optional.of(new FrameRange(states.first() + 1, states.last())).filter(frames -> frames.count() > 0));
    }

    /** Moves the playhead, and the end of the selection with it. */
    void extendSelection(long frames) {
        long playhead = playhead();
        long anchor = selected()
                .map(range -> range.last() == playhead
                        ? range.first() - 1
                        : range.first() - 1 == playhead ? range.last() : playhead)
                .orElse(playhead);
        long next = Math.max(0, Math.min(playhead + frames, play().take().end()));
        selectBetween(anchor, next);
        editor().goTo(next);
    }

    /** Inserts as many frames as are selected before those, or else one after the playhead. */
    void insert() {
        long count = selected().map(FrameRange::count).orElse(1L);
        editor().perform("Insert frames", track -> InputEdit.insert(track, insertionPoint(), count));
    }

    void delete() {
        FrameRange frames = selected().orElseThrow();
        editor().perform("Delete frames", track -> InputEdit.delete(track, frames));
        selected.set(Optional.empty());
    }

    void copy() {
        copied = InputEdit.copy(play().take().track(), selected().orElseThrow());
    }

    void cut() {
        copy();
        delete();
    }

    boolean canPaste() {
        return hasPlay() && copied.frames() > 0;
    }

    /** Pastes at the selected frames, or else after the playhead, and selects what it has pasted. */
    void paste(boolean overwriting) {
        long first = insertionPoint();
        editor().perform(
                        "Paste frames",
                        track -> overwriting
                                ? InputEdit.pasteOver(track, first, copied)
                                : InputEdit.paste(track, first, copied));
        selectBetween(first - 1, first - 1 + copied.frames());
    }

    Optional<FrameRange> loop() {
        return playMode.current().flatMap(play -> play.takeEditor().loop());
    }

    void toggleLoop() {
        if (loop().isPresent()) {
            editor().endLoop();
        } else {
            editor().startLoop(selected().orElseThrow());
            selected.set(Optional.empty());
        }
    }

    long playhead() {
        return play().history().playhead();
    }

    Optional<String> markerAtPlayhead() {
        return playMode.current().map(play -> play.take().markers().get(playhead()));
    }

    void setMarker(long frame, Optional<String> note) {
        editor().setMarker(frame, note);
    }

    Optional<Long> nextMarker(boolean later) {
        return playMode.current()
                .map(play -> play.take().markers())
                .map(markers -> later ? markers.higherKey(playhead()) : markers.lowerKey(playhead()));
    }

    void goToMarker(boolean later) {
        nextMarker(later).ifPresent(editor()::goTo);
    }

    private long insertionPoint() {
        return selected().map(FrameRange::first).orElse(playhead() + 1);
    }

    private TakeEditor editor() {
        return play().takeEditor();
    }

    private Play play() {
        return playMode.current().orElseThrow();
    }
}
