package dev.fermata.runtime.engine;

import dev.fermata.api.Phase;
import dev.fermata.api.Priority;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Runs a world's systems, one frame at a time. */
public final class Simulation {
    private static final Writer INPUT = new Writer("input");
    private static final Writer CLOCK = new Writer("clock");

    /** The weight of the newest frame in a system's mean time, which then covers about half a second. */
    private static final double SMOOTHING = 1.0 / 30;

    private final World world;
    private List<EngineSystem> systems = List.of();
    private final LongSupplier stopwatch;
    private List<Writer> writers = List.of();
    private double[] nanoseconds = {};
    private @Nullable FrameObserver observer;

    /** The systems that were disabled when the frame began. A script's change takes effect in the next frame. */
    private List<String> disabled = List.of();

    /** Systems of one phase run in the order given. The stopwatch, in nanoseconds, only measures them. */
    public Simulation(World world, List<EngineSystem> systems, LongSupplier stopwatch) {
        this.world = world;
        this.stopwatch = stopwatch;
        setSystems(systems);
    }

    /** Call this between frames. */
    public void setSystems(List<EngineSystem> all) {
        systems = all.stream().sorted(Comparator.comparing(EngineSystem::phase)).toList();
        writers = systems.stream().map(system -> new Writer(system.name())).toList();
        nanoseconds = new double[all.size()];
    }

    /** Null ends the observing. */
    public void observe(@Nullable FrameObserver next) {
        observer = next;
    }

    public void frame(FrameInput input) {
        if (Quit.isDone(world)) {
            // A recording or a step may go on past the end, so the frames are still counted.
            advanceClock(0);
            world.writeAs(Writer.HAND);
            return;
        }
        systems.forEach(EngineSystem::beforeFrame);
        world.writeAs(INPUT);
        input.applyTo(world);
        disabled = world.global(DisabledSystems.TYPE).disabled();
        if (!input.commands().isEmpty()) {
            applyRequestedPause();
        }
        Frame frame = advanceClock(world.global(GamePause.NOW).ticksPerFrame());
        boolean gamePaused = world.global(GamePause.NOW).isPaused();
        ended(FrameObserver.INPUT);
        for (int i = 0; i < systems.size(); i++) {
            EngineSystem system = systems.get(i);
            long began = stopwatch.getAsLong();
            if (runs(system, gamePaused)) {
                world.writeAs(writers.get(i));
                system.update(gamePaused ? frame.unscaled() : frame);
                ended(system.name());
            }
            if (i + 1 == systems.size() || systems.get(i + 1).phase() != system.phase()) {
                endPhase(system.phase(), gamePaused);
            }
            nanoseconds[i] += SMOOTHING * ((double) (stopwatch.getAsLong() - began) - nanoseconds[i]);
        }
        applyRequestedPause();
        systems.forEach(EngineSystem::afterFrame);
        world.writeAs(Writer.HAND);
    }

    /**
     * Replaces a frame during an editor pause. Only {@code VERY_HIGH} systems run, with zero deltas and a read-only
     * world.
     */
    public void pausedPass() {
        Frame frame = Frame.paused(world.global(Clock.TYPE));
        for (EngineSystem system : systems) {
            if (system.priority() == Priority.VERY_HIGH) {
                world.whileReadOnly(() -> system.update(frame));
            }
        }
    }

    /** Returns the systems in running order. */
    public List<EngineSystem> systems() {
        return systems;
    }

    public EngineSystem named(String name) {
        return systems.stream()
                .filter(system -> system.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("there is no system \"" + name + "\""
                        + Suggestions.hint(
                                name, systems.stream().map(EngineSystem::name).toList())));
    }

    /** Returns the command that enables or disables a system. Throws if the system can't be disabled. */
    public EngineCommand switchFor(String name, boolean enabled) {
        if (!named(name).canBeDisabled() && !enabled) {
            throw new BadInput(name + " can't be disabled");
        }
        return new EngineCommand.Switch(name, enabled);
    }

    /** Whether the system runs in the current frame. */
    public boolean isEnabled(EngineSystem system) {
        return isEnabled(system.name());
    }

    public boolean isEnabled(String system) {
        return !disabled.contains(system);
    }

    /** Returns the moving average of the time that the system's update takes. */
    public double millisecondsOf(EngineSystem system) {
        return nanoseconds[systems.indexOf(system)] / 1e6;
    }

    private void ended(String system) {
        if (observer != null) {
            observer.systemEnded(system);
        }
    }

    private boolean runs(EngineSystem system, boolean gamePaused) {
        return isEnabled(system) && (!gamePaused || system.runsInGamePause());
    }

    private void endPhase(Phase phase, boolean gamePaused) {
        for (EngineSystem system : systems) {
            if (system.phase() == phase && runs(system, gamePaused)) {
                system.afterPhase();
            }
        }
    }

    private Frame advanceClock(long delta) {
        Clock before = world.global(Clock.TYPE);
        Clock clock = new Clock(before.frame() + 1, before.ticks() + delta);
        world.writeAs(CLOCK);
        world.setGlobal(Clock.TYPE, clock);
        return Frame.running(clock, delta);
    }

    private void applyRequestedPause() {
        boolean wasPaused = world.global(GamePause.NOW).isPaused();
        GamePause wanted = world.global(GamePause.WANTED);
        if (wanted.isPaused() && !wasPaused) {
            systems.stream().filter(this::isEnabled).forEach(EngineSystem::onPause);
        }
        world.writeAs(CLOCK);
        world.setGlobal(GamePause.NOW, wanted);
        if (wasPaused && !wanted.isPaused()) {
            systems.stream().filter(this::isEnabled).forEach(EngineSystem::onResume);
        }
    }
}
