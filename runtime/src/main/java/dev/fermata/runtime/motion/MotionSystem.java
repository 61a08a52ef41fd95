package dev.fermata.runtime.motion;

import dev.fermata.api.Phase;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.world.World;

/** Moves followers, tweens and the shake. It runs before the scripts, so they see this frame's values and velocities. */
public final class MotionSystem implements EngineSystem {
    private final World world;
    private final WorldPaths paths;
    private final Mover mover;
    private final Followers followers;
    private final Tweens tweens;

    MotionSystem(SystemContext context) {
        world = context.world();
        paths = new WorldPaths(world, context.transforms());
        mover = new Mover(world, context.transforms(), context.pauseModes());
        followers = new Followers(context, paths, mover);
        tweens = new Tweens(world, mover);
    }

    public WorldPaths paths() {
        return paths;
    }

    public Tweens tweens() {
        return tweens;
    }

    @Override
    public String name() {
        return "motion";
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
        mover.begin(frame);
        followers.update(frame);
        tweens.update();
        mover.end();
        Shake.update(world);
    }
}
