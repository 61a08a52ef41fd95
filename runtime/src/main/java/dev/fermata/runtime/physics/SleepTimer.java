package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;

/**
 * How long a dynamic body has hardly moved. A sleeping body isn't simulated, and so records nothing.
 *
 * @param sleep 0 while awake; asleep, a hash of all about the body that should wake it by changing
 */
public record SleepTimer(double seconds, long sleep) {
    static final ComponentType<SleepTimer> TYPE =
            ComponentType.register("rest", SleepTimer.class, new SleepTimer(0, 0));
}
