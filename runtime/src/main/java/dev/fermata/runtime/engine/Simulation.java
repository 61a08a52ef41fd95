package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.Comparator;
import java.util.List;

/** A world and its systems. One call is one frame. */
public final class Simulation {
    private static final Writer INPUT = new Writer("input");
    private static final Writer CLOCK = new Writer("clock");

    private final World world;
    private final List<EngineSystem> systems;

    /** Systems of one phase run in the order given. */
    public Simulation(World world, List<EngineSystem> systems) {
        this.world = world;
        this.systems = systems.stream()
                .sorted(Comparator.comparing(EngineSystem::phase))
                .toList();
    }

    /** In running order. */
    public List<EngineSystem> systems() {
        return systems;
    }

    public void frame(FrameInput input) {
        systems.forEach(EngineSystem::beforeFrame);
        world.writeAs(INPUT);
        input.applyTo(world);
        if (!input.directives().isEmpty()) {
            changePace();
        }
        Frame frame = tick();
        boolean gamePaused = world.global(Pace.NOW).isPaused();
        for (EngineSystem system : systems) {
            if (isEnabled(system) && (!gamePaused || system.runsInGamePause())) {
                world.writeAs(new Writer(system.name()));
                system.update(gamePaused ? frame.unscaled() : frame);
            }
        }
        changePace();
        systems.forEach(EngineSystem::afterFrame);
        world.writeAs(Writer.HAND);
    }

    /** What takes a frame's place in an editor pause: zero deltas, and only the systems that must go on. */
    public void pausedPass() {
        Frame frame = Frame.paused(world.global(Clock.TYPE));
        for (EngineSystem system : systems) {
            if (system.priority() == Priority.VERY_HIGH) {
                system.update(frame);
            }
        }
    }

    private Frame tick() {
        Clock before = world.global(Clock.TYPE);
        long delta = world.global(Pace.NOW).ticksPerFrame();
        Clock clock = new Clock(before.frame() + 1, before.ticks() + delta);
        world.writeAs(CLOCK);
        world.setGlobal(Clock.TYPE, clock);
        return Frame.running(clock, delta);
    }

    private void changePace() {
        boolean wasPaused = world.global(Pace.NOW).isPaused();
        Pace wanted = world.global(Pace.WANTED);
        if (wanted.isPaused() && !wasPaused) {
            systems.stream().filter(this::isEnabled).forEach(EngineSystem::onPause);
        }
        world.writeAs(CLOCK);
        world.setGlobal(Pace.NOW, wanted);
        if (wasPaused && !wanted.isPaused()) {
            systems.stream().filter(this::isEnabled).forEach(EngineSystem::onResume);
        }
    }

    private boolean isEnabled(EngineSystem system) {
        return !system.canBeDisabled()
                || !world.global(Switches.TYPE).disabled().contains(system.name());
    }
}
