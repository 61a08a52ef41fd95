package dev.fermata.editor.tour;

import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.LoopState.Mode;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.play.PlayMode;
import java.util.Optional;
import java.util.stream.Stream;

/** Says which step of the tour is due. It goes on only when the play shows that the user has done that step. */
final class TourModel {
    /** A player that is this many pixels below where it began has fallen. */
    private static final double FALL_DEPTH = 24;

    /** This many frames before its fall was seen, the player was still on the ground. */
    private static final long BEFORE_FALL = 30;

    /** From further back than this many frames, the ghost path doesn't reach the fall. */
    private static final long FALL_IN_SIGHT = 110;

    private final PlayMode playMode;
    private final Trigger changed = new Trigger();
    private Optional<TourStep> step = Optional.empty();

    /** The frame and the number of hand edits when the step began. */
    private long frameAtStep;

    private long editsAtStep;
    private double startY;
    private long fallFrame;
    private boolean fallen;

    TourModel(PlayMode playMode, Updates updates) {
        this.playMode = playMode;
        updates.eachPulse(now -> step.map(this::after).ifPresent(this::go));
        Stream.of(playMode.signals().retake, playMode.signals().retakeAtOnce)
                .forEach(retake -> updates.listen(
                        retake, () -> step.filter(TourStep.RETAKE::equals).ifPresent(done -> go(TourStep.STOP))));
    }

    /** Empty unless the tour is under way. */
    Optional<TourStep> step() {
        return step;
    }

    Trigger changed() {
        return changed;
    }

    /** A play that is running is stopped first. */
    void begin() {
        playMode.signals().stop.emit();
        playMode.settle();
        startY = playerY();
        go(TourStep.PLAY);
    }

    void end() {
        step = Optional.empty();
        changed.emit();
    }

    private TourStep after(TourStep present) {
        Mode mode = playMode.loop().state().mode();
        if (mode == Mode.EDITING) {
            return present.compareTo(TourStep.STOP) >= 0 ? TourStep.DONE : TourStep.PLAY;
        }
        boolean playing = mode == Mode.PLAYING;
        TourStep resumed = fallen ? TourStep.PAUSE : TourStep.RUN;
        return switch (present) {
            case PLAY -> playing ? TourStep.RUN : present;
            case RUN -> {
                fallFrame = frame();
                // In a copy of the meadow that has a bridge by now, nothing falls, so a pause goes on too.
                fallen = playerY() > startY + FALL_DEPTH;
                yield playing ? (fallen ? TourStep.PAUSE : present) : TourStep.STEP;
            }
            case PAUSE -> playing ? present : TourStep.STEP;
            case STEP -> {
                frameAtStep = Math.min(frameAtStep, frame());
                yield playing ? resumed : frame() > frameAtStep ? TourStep.REWIND : present;
            }
            case REWIND -> playing ? resumed : isJustBeforeFall() ? TourStep.DRAG : present;
            case DRAG -> {
                TourStep unedited = isJustBeforeFall() ? present : TourStep.REWIND;
                yield playing ? TourStep.RUN : edits() > editsAtStep ? TourStep.RETAKE : unedited;
            }
            case RETAKE -> playing ? TourStep.RUN : present;
            case STOP, DONE -> present;
        };
    }

    private boolean isJustBeforeFall() {
        return frame() <= Math.max(0, fallFrame - BEFORE_FALL) && frame() >= fallFrame - FALL_IN_SIGHT;
    }

    private void go(TourStep next) {
        if (!step.equals(Optional.of(next))) {
            step = Optional.of(next);
            frameAtStep = frame();
            editsAtStep = edits();
            changed.emit();
        }
    }

    private long frame() {
        return playMode.loop().state().frame();
    }

    private long edits() {
        return playMode.activeWorld().undoLog().count();
    }

    private double playerY() {
        return PlayerEntity.findOrCamera(playMode.activeWorld().editable())
                .map(player -> player.transform().y())
                .orElse(startY);
    }
}
