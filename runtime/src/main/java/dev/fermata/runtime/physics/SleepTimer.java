package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;

/**
 * How long a dynamic body has hardly moved. A sleeping body isn't simulated, and so records nothing.
 *
 * @param sleep 0 while the body is awake, and otherwise a hash of the values whose change should wake it
 */
public record SleepTimer(double seconds, long sleep) {
    static final ComponentType<SleepTimer> TYPE = ComponentType.state("rest", SleepTimer.class, new SleepTimer(0, 0));
}
