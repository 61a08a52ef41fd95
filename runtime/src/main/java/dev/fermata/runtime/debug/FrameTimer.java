package dev.fermata.runtime.debug;

import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * Times the parts of a frame. Reading the clock costs about as much as a small script does, so of a class with many calls
 * only some are timed, and the others are taken to cost the same.
 */
final class FrameTimer implements FrameObserver {
    /** So many calls of each class are timed in each system. */
    private static final int ALL_UP_TO = 64;

    /** After those, one call in this many is. It is a power of two. */
    private static final int THEN_ONE_IN = 512;

    /** One class's calls since the last system ended. */
    private static final class Meter {
        private String name = "";
        private int calls;
        private int timed;
        private long nanoseconds;

        /** The first call finds cold caches, so it doesn't stand for the others. */
        private long ofFirst;

        private double estimateOfUntimed() {
            return calls > timed && timed > 1 ? (double) (nanoseconds - ofFirst) / (timed - 1) * (calls - timed) : 0;
        }
    }

    private final FrameTimes times;
    private final LongSupplier clock;
    private final List<Meter> used = new ArrayList<>();
    private Meter[] meters = {};
    private long frame;
    private long systemBegan;
    private long scriptBegan;

    /** The class whose call is being timed. */
    private int timing;

    FrameTimer(FrameTimes times, LongSupplier clock) {
        this.times = times;
        this.clock = clock;
    }

    void begin(long number) {
        frame = number;
        systemBegan = clock.getAsLong();
    }

    @Override
    public boolean scriptBegins(int classNumber) {
        if (classNumber >= meters.length) {
            addMetersUpTo(classNumber);
        }
        int calls = ++meters[classNumber].calls;
        if (calls > ALL_UP_TO && (calls & (THEN_ONE_IN - 1)) != 0) {
            return false;
        }
        timing = classNumber;
        scriptBegan = clock.getAsLong();
        return true;
    }

    @Override
    public void scriptEnded(EntityNode entity, String className, String hook) {
        long nanoseconds = clock.getAsLong() - scriptBegan;
        Meter meter = meters[timing];
        if (meter.timed++ == 0) {
            meter.name = className;
            meter.ofFirst = nanoseconds;
            used.add(meter);
        }
        meter.nanoseconds += nanoseconds;
    }

    /** The estimates are scaled down where they exceed what the system took, and the system keeps what they don't explain. */
    @Override
    public void systemEnded(String name) {
        long now = clock.getAsLong();
        double unexplained = (double) (now - systemBegan);
        times.addSystem(frame, name, unexplained);
        systemBegan = now;
        double estimates = 0;
        for (Meter meter : used) {
            unexplained -= (double) meter.nanoseconds;
            estimates += meter.estimateOfUntimed();
        }
        double scale = estimates > unexplained ? unexplained / estimates : 1;
        for (Meter meter : used) {
            // A project's system has its class's name.
            if (!meter.name.equals(name)) {
                times.addScript(
                        frame, name, meter.name, (double) meter.nanoseconds + scale * meter.estimateOfUntimed());
            }
            meter.calls = 0;
            meter.timed = 0;
            meter.nanoseconds = 0;
        }
        used.clear();
    }

    private void addMetersUpTo(int classNumber) {
        Meter[] known = meters;
        meters = new Meter[classNumber + 1];
        Arrays.setAll(meters, i -> i < known.length ? known[i] : new Meter());
    }
}
