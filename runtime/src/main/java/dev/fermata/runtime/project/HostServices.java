package dev.fermata.runtime.project;

import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * What a workbench takes from the machine, so that a test can replace it.
 *
 * @param background runs compilers and writes recovery files
 * @param workClock nanoseconds; it only bounds how long a pulse, a script or a look ahead works
 * @param random makes the ids of new entities
 */
public record HostServices(Executor background, LongSupplier workClock, RandomGenerator random) {
    /** Everything on the calling thread. */
    public static HostServices blocking() {
        return new HostServices(Runnable::run, System::nanoTime, new SplittableRandom());
    }
}
