package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** The state that every running game has: clocks, input, timers, lifetimes and the random generator. */
public final class SimulationFeature implements EngineFeature {
    @Override
    public List<ComponentType<?>> components() {
        return List.of(
                Clock.TYPE,
                GamePause.NOW,
                GamePause.WANTED,
                DisabledSystems.TYPE,
                InputState.TYPE,
                FrameInput.POINTER,
                PlayerBindings.WAITING,
                GameRandom.DRAWS,
                GameRandom.UNSEEDED_DRAWS,
                GameRandom.UNSEEDED_SEED,
                StoredTexts.TYPE,
                Quit.TYPE,
                WindowState.TYPE,
                TimerSystem.STATE,
                RemovalSystem.DEADLINES);
    }
}
