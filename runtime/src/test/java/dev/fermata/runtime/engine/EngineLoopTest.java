package dev.fermata.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.LoopState.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineLoopTest {
    private static final long SECOND = 1_000_000_000;

    private final FakeGame game = new FakeGame();
    private final LoopSignals signals = new LoopSignals();
    private long work;
    private long now;
    private final EngineLoop loop = new EngineLoop(game, () -> work);

    @BeforeEach
    void connect() {
        loop.connect(signals);
    }

    @ParameterizedTest
    @CsvSource({"60, 1, 3600", "144, 1, 3600", "30, 1, 3600", "60, 0.1, 360", "60, 8, 28800", "75, 0.25, 900"})
    void framesFollowWallTimeAndSpeedWithoutDrift(int hertz, double speed, long frames) {
        signals.speed.emit(speed);
        signals.play.emit();
        for (long i = 0; i <= 60L * hertz; i++) {
            loop.pulse(i * SECOND / hertz);
        }
        assertThat(game.frame).isEqualTo(frames);
    }

    @Test
    void twoHundredStepsBetweenRedrawsAreTwoHundredFrames() {
        game.frameCost = 3_000_000;
        signals.pause.emit();
        IntStream.range(0, 200).forEach(i -> signals.step.emit());
        pulse(0);
        assertThat(game.frame).as("one pulse does only its share").isBetween(1L, 5L);
        assertThat(loop.state().busy()).isTrue();
        settle();
        assertThat(game.frame).isEqualTo(200);
        assertThat(loop.state().mode()).isEqualTo(Mode.PAUSED);
    }

    @Test
    void stepWhileEditingStartsPausedAtFrameZero() {
        signals.step.emit();
        pulse(SECOND);
        assertThat(loop.state()).isEqualTo(new LoopState(Mode.PAUSED, 0, 1, "", false, false));
    }

    @Test
    void stepWhilePlayingPausesBetweenFrames() {
        play(10);
        signals.step.emit();
        pulse(Rig.PULSE);
        assertThat(loop.state().mode()).isEqualTo(Mode.PAUSED);
        assertThat(game.frame).isEqualTo(10);
    }

    @Test
    void aPauseFromInsideAFrameEndsThePulseAndStepRunsTheWholeNextFrame() {
        game.pauseAt = 3;
        signals.speed.emit(8.0);
        play(2);
        assertThat(loop.state()).isEqualTo(new LoopState(Mode.PAUSED, 3, 8, "asked", false, false));
        signals.step.emit();
        pulse(Rig.PULSE);
        assertThat(loop.state()).isEqualTo(new LoopState(Mode.PAUSED, 4, 8, "", false, false));
    }

    @Test
    void aJumpOfTheWallClockGivesAFewFramesAtMost() {
        play(0);
        pulse(60 * SECOND);
        assertThat(game.frame).isEqualTo(4);
        pulse(Rig.PULSE);
        assertThat(game.frame).isEqualTo(5);
        pulse(-60 * SECOND);
        assertThat(game.frame).isEqualTo(5);
    }

    @Test
    void resumingAfterALongPauseMakesUpNoTime() {
        play(5);
        signals.togglePause.emit();
        pulse(Rig.PULSE);
        signals.togglePause.emit();
        pulse(600 * SECOND);
        pulse(Rig.PULSE);
        assertThat(game.frame).isEqualTo(6);
    }

    @Test
    void aHeavyGameRunsSlowAndSaysSo() {
        game.frameCost = 50_000_000;
        play(0);
        pulse(50_000_000);
        assertThat(game.frame).isEqualTo(1);
        assertThat(loop.state().behind()).isTrue();
    }

    @Test
    void eachPausedPulseMakesOnePassAndNoFrame() {
        signals.pause.emit();
        IntStream.range(0, 7).forEach(i -> pulse(SECOND));
        assertThat(game.passes).isEqualTo(7);
        assertThat(game.frame).isZero();
    }

    @Test
    void playWaitsUntilTheGameIsReadyAndGivesUpIfItRefuses() {
        game.readiness = Playable.Readiness.NOT_YET;
        play(3);
        assertThat(loop.state().busy()).isTrue();
        game.readiness = Playable.Readiness.REFUSED;
        pulse(Rig.PULSE);
        assertThat(loop.state()).isEqualTo(new LoopState(Mode.EDITING, 0, 1, "", false, false));
    }

    @Test
    void stopAndCancelEndALongAdvance() {
        game.frameCost = 20_000_000;
        signals.advance.emit(1_000_000L);
        pulse(0);
        signals.cancel.emit();
        settle();
        assertThat(game.frame).isEqualTo(1);
        signals.advance.emit(1_000_000L);
        signals.stop.emit();
        pulse(0);
        assertThat(loop.state().mode()).isEqualTo(Mode.EDITING);
    }

    @Test
    void requestsFromOtherThreadsAllArrive() {
        signals.pause.emit();
        IntStream.range(0, 1000).parallel().forEach(i -> signals.step.emit());
        settle();
        assertThat(game.frame).isEqualTo(1000);
    }

    @Test
    void aFaultInAFrameLeavesTheLoopPaused() {
        play(1);
        game.broken = true;
        assertThatThrownBy(() -> pulse(Rig.PULSE)).hasMessage("broken");
        assertThat(loop.state().mode()).isEqualTo(Mode.PAUSED);
    }

    @Test
    void stateIsPublishedOnlyWhenItChanges() {
        List<Mode> modes = new ArrayList<>();
        loop.stateChanged().connect(state -> modes.add(state.mode()));
        signals.pause.emit();
        pulse(0);
        pulse(SECOND);
        signals.stop.emit();
        pulse(0);
        assertThat(modes).containsExactly(Mode.PAUSED, Mode.EDITING);
    }

    private void play(int pulses) {
        signals.play.emit();
        pulse(0);
        IntStream.range(0, pulses).forEach(i -> pulse(Rig.PULSE));
    }

    private void settle() {
        do {
            pulse(Rig.PULSE);
        } while (!loop.isSettled());
    }

    private void pulse(long elapsed) {
        now += elapsed;
        loop.pulse(now);
    }

    private final class FakeGame implements Playable {
        Readiness readiness = Readiness.BEGUN;
        long frame;
        long frameCost;
        long pauseAt = -1;
        int passes;
        boolean broken;

        @Override
        public Readiness begin() {
            return readiness;
        }

        @Override
        public void end() {
            frame = 0;
        }

        @Override
        public void goLive() {}

        @Override
        public Optional<String> nextFrame() {
            if (broken) {
                throw new IllegalStateException("broken");
            }
            work += frameCost;
            return ++frame == pauseAt ? Optional.of("asked") : Optional.empty();
        }

        @Override
        public void pausedPass() {
            passes++;
        }

        @Override
        public long frame() {
            return frame;
        }

        @Override
        public void seek(long target) {
            frame = target;
        }

        @Override
        public long beginRetake() {
            return 0;
        }
    }
}
