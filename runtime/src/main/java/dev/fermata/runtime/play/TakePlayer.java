package dev.fermata.runtime.play;

import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.game.RunningGame;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.InputTrack;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.take.Takes;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Decides what enters each new frame of a play: the live input, the take's own, or a mix of the two. */
final class TakePlayer {
    private final History history;
    private final Take take;
    private final EditLog edits;
    private final RunningGame game;
    private final LiveInput live;
    private final Takes takes;
    private final Supplier<Recording> content;
    private final DivergenceCheck divergence;

    /** Whether new frames get the take's input and edits, instead of the live input. */
    private boolean retaking;

    /** The one action that is live during a retake. */
    private Optional<String> overdubbed = Optional.empty();

    /** Whether the input has been edited. Steps then follow the take, or they would erase what was drawn. */
    private boolean edited;

    /** Whether steps are replacing the take's input, after it has been stored as it was. */
    private boolean overwriting;

    private Optional<FrameRange> loop = Optional.empty();

    /** Marks the start of this round of the loop in the edit log. */
    private long roundMark;

    TakePlayer(Play play, RunningGame game, PlayContext context, Consumer<Message> out) {
        this.game = game;
        history = play.history();
        take = play.take();
        edits = play.editable().edits();
        content = play::toRecording;
        live = context.input();
        takes = context.takes();
        divergence = new DivergenceCheck(play.editable().world(), history, take, out);
    }

    boolean isRetaking() {
        return retaking;
    }

    Optional<String> overdubbed() {
        return overdubbed;
    }

    /** Whether frames up to the take's end would be simulated with the take's input. */
    boolean followsTake() {
        return retaking || edited;
    }

    Optional<FrameRange> loop() {
        return loop;
    }

    /** Makes a recording the take of a play that is at frame 0. */
    void load(Recording recording) {
        take.replace(InputTrack.of(recording), 0);
        take.setMarkers(recording.markers());
        edits.timeline().plan(recording.edits());
        edits.timeline().replay();
        divergence.expect(recording);
    }

    /** Goes on with live input, or round the loop if there is one. A future that this replaces stays as a take. */
    void resume() {
        overdubbed = Optional.empty();
        retaking = loop.isPresent();
        dropRecordedFuture();
        if (retaking) {
            return;
        }
        if (history.playhead() < take.end()) {
            branch();
        }
        edited = false;
        take.cutAfter(history.playhead());
        edits.timeline().abandon(history.playhead() + 1, Long.MAX_VALUE);
    }

    /** Returns the number of frames up to the take's end. */
    long beginRetake() {
        long frames = take.end() - history.playhead();
        retaking = frames > 0;
        overwriting = false;
        if (retaking) {
            history.beginRetake();
        }
        return frames;
    }

    /** Begins a new take, in which a retake from here gets this action from the live input. */
    void beginOverdub(String action) {
        dropRecordedFuture();
        branch();
        loop = Optional.empty();
        overdubbed = Optional.of(action);
    }

    void setLoop(Optional<FrameRange> frames) {
        loop = frames;
        retaking = frames.isPresent();
        overdubbed = Optional.empty();
        roundMark = edits.timeline().mark();
    }

    /** Call this when the user has moved the playhead. */
    void noteSeek() {
        overwriting = false;
        overdubbed = Optional.empty();
    }

    /** Call this when the take has been edited or exchanged after the playhead. */
    void noteOtherInput() {
        dropRecordedFuture();
        noteSeek();
        retaking = false;
        edited = true;
    }

    /** At the loop's end, goes back to its start. The round's hand edits go along, so a tuned value holds throughout. */
    void wrapLoop() {
        FrameRange frames = loop.orElse(null);
        if (frames != null && retaking && history.playhead() >= Math.min(frames.last(), take.end())) {
            edits.timeline().carryBack(roundMark, () -> history.seek(frames.first() - 1));
            roundMark = edits.timeline().mark();
            dropRecordedFuture();
        }
    }

    /** Simulates the frame after the playhead with live input, unless the take is being followed. */
    void simulate(long frame) {
        if (followsTake() && frame <= take.end()) {
            FrameInput now = live.take();
            FrameInput recorded = take.input(frame).with(now.commands());
            take.record(
                    frame,
                    overdubbed.map(action -> recorded.withActionOf(now, action)).orElse(recorded));
            simulateAsRecorded(frame);
        } else {
            simulateLive(frame);
        }
    }

    /** Simulates the frame after the playhead with the take's input and hand edits. */
    void simulateAsRecorded(long frame) {
        history.record(() -> {
            game.frame(take.input(frame));
            edits.timeline().replay();
        });
        divergence.check(frame);
    }

    /** Ends a retake that has reached the take's end, and returns whether it has. */
    boolean finishRetake() {
        boolean finished = retaking && loop.isEmpty() && history.playhead() >= take.end();
        if (finished) {
            retaking = false;
            overdubbed = Optional.empty();
        }
        return finished;
    }

    private void simulateLive(long frame) {
        FrameInput input = live.take();
        if (frame <= take.end()
                && !overwriting
                && !(input.equals(take.input(frame))
                        && edits.timeline().planned(frame, frame).isEmpty())) {
            branch();
            overwriting = true;
        }
        takes.notePlayed();
        edits.timeline().abandon(frame, frame);
        take.record(frame, input);
        history.record(() -> game.frame(input));
    }

    private void branch() {
        takes.branch(content.get(), history.playhead());
        edits.forgetTakeEdits();
    }

    private void dropRecordedFuture() {
        divergence.forgetRecording();
        history.dropFuture();
    }
}
