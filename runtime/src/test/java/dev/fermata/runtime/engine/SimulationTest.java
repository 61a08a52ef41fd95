package dev.fermata.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.FrameInfo;
import dev.fermata.api.Phase;
import dev.fermata.api.Priority;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private final World world = new World(Snapshot.EMPTY);
    private final List<String> calls = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();
    private final Simulation simulation = new Simulation(
            world,
            List.of(
                    new Probe("late", Phase.TRANSFORMS, Priority.VERY_HIGH),
                    new Probe("early", Phase.SCRIPTS, Priority.HIGH)),
            () -> 0);

    @Test
    void systemsRunByPhaseAndNotByPriority() {
        simulation.frame(FrameInput.NOTHING);
        assertThat(calls).containsExactly("early", "late");
        assertThat(frames).containsOnly(new Frame(1, 1.0 / 60, 1.0 / 60, 1.0 / 60, 1.0 / 60, false));
    }

    @Test
    void inAnEditorPauseOnlyVeryHighSystemsRunAndAllDeltasAreZero() {
        simulation.pausedPass();
        assertThat(calls).containsExactly("late");
        FrameInfo frame = frames.get(0);
        assertThat(frame.enginePaused()).isTrue();
        assertThat(List.of(frame.deltaTime(), frame.fixedDeltaTime(), frame.unscaledDeltaTime()))
                .containsOnly(0.0);
    }

    @Test
    void theTiniestTimeScaleStillGivesADelta() {
        frame(new EngineCommand.TimeScale(1e-12));
        assertThat(frames).allMatch(frame -> frame.deltaTime() > 0).hasSize(2);
    }

    @Test
    void aDisabledSystemGetsNoUpdatesAndNoEvents() {
        frame(new EngineCommand.Switch("early", false));
        frame(new EngineCommand.TimeScale(0));
        frame(new EngineCommand.TimeScale(1));
        assertThat(calls).noneMatch(call -> call.startsWith("early")).contains("late paused", "late resumed");
    }

    private void frame(EngineCommand directive) {
        simulation.frame(new FrameInput(List.of(), List.of(), Vec2.ZERO, List.of(directive)));
    }

    private final class Probe implements EngineSystem {
        private final String name;
        private final Phase phase;
        private final Priority priority;

        Probe(String name, Phase phase, Priority priority) {
            this.name = name;
            this.phase = phase;
            this.priority = priority;
        }

        @Override
        public String name() {
            return name;
        }

        @Override
        public Phase phase() {
            return phase;
        }

        @Override
        public Priority priority() {
            return priority;
        }

        @Override
        public void update(Frame frame) {
            calls.add(name);
            frames.add(frame);
        }

        @Override
        public void onPause() {
            calls.add(name + " paused");
        }

        @Override
        public void onResume() {
            calls.add(name + " resumed");
        }
    }
}
