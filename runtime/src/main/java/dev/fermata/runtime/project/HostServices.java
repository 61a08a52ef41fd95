package dev.fermata.runtime.project;

import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * The threads, clock and randomness that a project uses. A test can replace them.
 *
 * @param background runs all background work
 * @param workClock gives nanoseconds, which only limit how long a pulse, a script or a look ahead works
 * @param random makes the ids of new entities
 */
public record HostServices(Executor background, LongSupplier workClock, RandomGenerator random) {
    /** Runs background work at once, on the calling thread. */
    public static HostServices blocking() {
        return new HostServices(Runnable::run, System::nanoTime, new SplittableRandom());
    }
}
