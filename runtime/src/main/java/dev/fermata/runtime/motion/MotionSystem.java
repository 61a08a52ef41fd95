package dev.fermata.runtime.motion;

import dev.fermata.api.Phase;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.world.World;

/** Moves followers, tweens and the shake. It runs before the scripts, so they see this frame's values and velocities. */
public final class MotionSystem implements EngineSystem {
    static final String NAME = "motion";

    private final World world;
    private final WorldPaths paths;
    private final Positioner positioner;
    private final Rotator rotator;
    private final Followers followers;
    private final Tweens tweens;

    MotionSystem(SystemContext context) {
        world = context.world();
        paths = new WorldPaths(world, context.transforms());
        positioner = new Positioner(world, context.transforms(), context.pauseModes());
        followers = new Followers(context, paths, positioner);
        rotator = new Rotator(world, context.transforms(), context.pauseModes());
        tweens = new Tweens(world, positioner, rotator);
    }

    public WorldPaths paths() {
        return paths;
    }

    public Tweens tweens() {
        return tweens;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Phase phase() {
        return Phase.TIMERS;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        positioner.begin(frame);
        rotator.begin(frame);
        followers.update(frame);
        tweens.update();
        positioner.end();
        rotator.end();
        Shake.update(world);
    }
}
