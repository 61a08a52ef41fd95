package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.World;

/** An order from outside the game that is replayed like input. */
public sealed interface Directive {
    void applyTo(World world);

    /** Sets the time scale. */
    record TimeScale(double scale) implements Directive {
        public TimeScale {
            scale = Pace.NOW.initial().scaled(scale).timeScale();
        }

        @Override
        public void applyTo(World world) {
            world.setGlobal(Pace.WANTED, world.global(Pace.WANTED).scaled(scale));
        }
    }

    /** Switches a system on or off. */
    record Switch(String system, boolean enabled) implements Directive {
        @Override
        public void applyTo(World world) {
            world.setGlobal(Switches.TYPE, world.global(Switches.TYPE).with(system, enabled));
        }
    }
}
