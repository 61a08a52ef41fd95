package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.World;

/** A command from outside the game, which is recorded and replayed like input. */
public sealed interface EngineCommand {
    void applyTo(World world);

    /** Sets the time scale. */
    record TimeScale(double scale) implements EngineCommand {
        public TimeScale {
            scale = GamePause.NOW.initial().scaled(scale).timeScale();
        }

        @Override
        public void applyTo(World world) {
            world.setGlobal(GamePause.WANTED, world.global(GamePause.WANTED).scaled(scale));
        }
    }

    /** Switches a system on or off. */
    record Switch(String system, boolean enabled) implements EngineCommand {
        @Override
        public void applyTo(World world) {
            world.setGlobal(
                    DisabledSystems.TYPE, world.global(DisabledSystems.TYPE).with(system, enabled));
        }
    }

    /** The player has switched the window to or from full screen, which scripts can see. */
    record FullScreen(boolean on) implements EngineCommand {
        @Override
        public void applyTo(World world) {
            world.setGlobal(WindowState.TYPE, world.global(WindowState.TYPE).withFullScreen(on));
        }
    }

    /** The key or button that the player has pressed for a game that waits to rebind an action. */
    record Control(String name) implements EngineCommand {
        @Override
        public void applyTo(World world) {
            new PlayerBindings(world).offer(name);
        }
    }
}
