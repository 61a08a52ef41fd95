package dev.fermata.runtime.play;

import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.InputTrack;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.take.TakeComparison;
import dev.fermata.runtime.take.Takes;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Changes a play's take, and simulates the game again up to the playhead. Call it between pulses, on the project's
 * thread.
 */
public final class TakeEditor {
    /** An edit in progress, such as a drag. Committing makes it one step of undo, and cancelling reverts it. */
    public final class InputGesture {
        private final String label;
        private final Recording asItWas = play.toRecording();
        private final InputTrack original = take.track();
        private Optional<InputEdit> shown = Optional.empty();

        private InputGesture(String label) {
            this.label = label;
        }

        /** Shows an edit of the input as it was when the gesture began, in place of the one shown before. */
        public void preview(Function<InputTrack, InputEdit> editOf) {
            if (isOpen()) {
                InputEdit edit = editOf.apply(original);
                setInput(edit.applyTo(original));
                shown = Optional.of(edit);
            }
        }

        /** False once it has ended. Any other edit, an undo or a new frame ends it too. */
        private boolean isOpen() {
            return open == this;
        }

        public void commit() {
            if (isOpen()) {
                open = null;
                shown.ifPresent(edit -> addUndo(label, edit, original, asItWas));
            }
        }

        public void cancel() {
            if (isOpen()) {
                open = null;
                setInput(original);
            }
        }
    }

    private final Play play;
    private final TakePlayer player;
    private final Take take;
    private final History history;
    private final EditLog edits;
    private final Takes takes;
    private final LoopSignals signals;
    private @Nullable InputGesture open;

    TakeEditor(Play play, TakePlayer player, PlayContext context) {
        this.play = play;
        this.player = player;
        take = play.take();
        history = play.history();
        edits = play.editable().edits();
        takes = context.takes();
        signals = context.signals();
        edits.changing().connect(this::commitGesture);
    }

    /** Makes an edit as one step of undo. Hand edits and markers move with their frames. */
    public void perform(String label, Function<InputTrack, InputEdit> editOf) {
        commitOpen();
        Recording asItWas = play.toRecording();
        InputTrack original = take.track();
        InputEdit edit = editOf.apply(original);
        apply(edit);
        addUndo(label, edit, original, asItWas);
    }

    /** Begins an edit that moves no frames. */
    public InputGesture begin(String label) {
        commitOpen();
        signals.pause.emit();
        open = new InputGesture(label);
        return open;
    }

    /** Sets the note of a frame's marker as one step of undo. Without a note, the marker goes. */
    public void setMarker(long frame, Optional<String> note) {
        commitOpen();
        Optional<String> old = Optional.ofNullable(take.markers().get(frame));
        if (!old.equals(note)) {
            putMarker(frame, note);
            edits.addTakeEdit(
                    note.isEmpty() ? "Remove marker" : old.isEmpty() ? "Add marker" : "Edit marker",
                    () -> putMarker(frame, note),
                    () -> putMarker(frame, old));
        }
    }

    /** Plays on from the playhead in a new take, with this action live and all else as recorded. */
    public void overdub(String action) {
        commitOpen();
        if (history.playhead() >= take.end()) {
            throw new BadInput("the take ends here; go back to where the overdub should begin");
        }
        player.beginOverdub(action);
        signals.retake.emit();
    }

    public Optional<String> overdubbed() {
        return player.overdubbed();
    }

    /** The frames that repeat while the game plays. */
    public Optional<FrameRange> loop() {
        return player.loop();
    }

    /** Plays these frames over and over with the take's input. */
    public void startLoop(FrameRange frames) {
        if (frames.first() < 1 || frames.last() > take.end()) {
            throw new BadInput("a loop must lie within the take, which has the frames 1 to " + take.end());
        }
        goTo(frames.first() - 1);
        player.setLoop(Optional.of(frames));
        signals.play.emit();
    }

    public void endLoop() {
        player.setLoop(Optional.empty());
        signals.pause.emit();
    }

    /** Pauses and shows a frame. One that an edit of the input has left unsimulated is simulated first. */
    public void goTo(long frame) {
        if (frame > history.last() && player.followsTake()) {
            play.goTo(Math.min(frame, take.end()));
        } else {
            signals.seek.emit(frame);
        }
    }

    /** Goes to the last frame of a take. Returns false if that takes a new play, because its frame 0 is another. */
    boolean switchTo(Takes.Entry other) {
        commitOpen();
        Recording wanted = takes.content(other);
        long first = TakeComparison.firstDifference(play.toRecording(), wanted).orElse(take.end() + 1);
        if (first == 0 || !rewindBefore(first)) {
            return false;
        }
        if (!takes.current().equals(Optional.of(other))) {
            takes.enter(other, play::toRecording);
            edits.forgetTakeEdits();
            player.setLoop(Optional.empty());
        }
        take.replace(InputTrack.of(wanted), first);
        take.setMarkers(wanted.markers());
        edits.timeline().abandon(first, Long.MAX_VALUE);
        edits.timeline()
                .plan(wanted.edits().stream()
                        .filter(edit -> edit.frame() >= first)
                        .toList());
        if (play.goals().isEmpty()) {
            play.goals().addAll(wanted.goals());
        }
        player.noteOtherInput();
        play.goTo(take.end());
        return true;
    }

    /** Call this before anything else changes the take. */
    void commitGesture() {
        if (open != null) {
            open.commit();
        }
    }

    private void commitOpen() {
        edits.commitOpen();
        commitGesture();
    }

    private void addUndo(String label, InputEdit edit, InputTrack original, Recording asItWas) {
        if (original.firstDifference(take.track()).isEmpty()) {
            return;
        }
        takes.noteEdit(asItWas);
        InputEdit inverse = edit.inverseFor(original);
        edits.addTakeEdit(label, () -> repeat(edit), () -> {
            repeat(inverse);
            if (edit.deleted().isPresent()) {
                take.setMarkers(asItWas.markers());
            }
        });
    }

    /** An undo or a redo changes the input too, so a take that has been played on since stays as it was. */
    private void repeat(InputEdit edit) {
        open = null;
        Recording asItWas = play.toRecording();
        apply(edit);
        takes.noteEdit(asItWas);
    }

    private void apply(InputEdit edit) {
        edit.deleted()
                .flatMap(frames -> edits.timeline()
                        .frames()
                        .filter(frames::contains)
                        .boxed()
                        .findFirst())
                .ifPresent(frame -> {
                    throw new BadInput("frame " + frame + " can't be deleted while it has a hand edit");
                });
        InputTrack next = edit.applyTo(take.track());
        if (edit.growth() == 0) {
            setInput(next);
        } else {
            setInput(next, edit.from(), () -> moveWithFrames(edit));
        }
    }

    private void moveWithFrames(InputEdit edit) {
        edits.timeline().shift(edit.firstMoved(), edit.growth());
        Map<Long, String> markers = new HashMap<>();
        take.markers().forEach((frame, note) -> {
            if (edit.deleted().filter(frames -> frames.contains(frame)).isEmpty()) {
                markers.put(frame >= edit.firstMoved() ? frame + edit.growth() : frame, note);
            }
        });
        take.setMarkers(markers);
    }

    private void setInput(InputTrack next) {
        take.track().firstDifference(next).ifPresent(first -> setInput(next, first, () -> {}));
    }

    private void setInput(InputTrack next, long first, Runnable alsoChange) {
        long playhead = play.catchUp().intendedPlayhead();
        if (!rewindBefore(first)) {
            throw new BadInput(
                    "the input of frame " + first + " can't be changed, since the history has lost the frame before");
        }
        take.replace(next, first);
        alsoChange.run();
        player.noteOtherInput();
        play.goTo(Math.min(playhead, take.end()));
    }

    /** Goes to the last recorded frame before this one. If that is lost, it stays and returns false. */
    private boolean rewindBefore(long frame) {
        long playhead = history.playhead();
        play.seek(frame - 1);
        boolean reached = history.playhead() < frame;
        if (!reached) {
            play.seek(playhead);
        }
        return reached;
    }

    private void putMarker(long frame, Optional<String> note) {
        Map<Long, String> markers = new HashMap<>(take.markers());
        markers.compute(frame, (unused, old) -> note.orElse(null));
        take.setMarkers(markers);
    }
}
