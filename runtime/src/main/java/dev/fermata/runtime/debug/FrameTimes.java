package dev.fermata.runtime.debug;

import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.history.FrameRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the newest frames of a play cost, by system and script class. It measures nothing until it is switched on, and the
 * times never reach the simulation.
 */
public final class FrameTimes {
    /** Stands for a system: all that follows the last one, which is mostly capturing the frame for the history. */
    private static final String RECORDING = "recording";

    /** The times of this many frames are kept, which is 18 minutes. It is a power of two. */
    private static final int MOST_FRAMES = 1 << 16;

    /**
     * The time that a system or a script class took.
     *
     * @param scripts for a system, the classes that it called, slowest first. Their times are part of its own.
     */
    public record Cost(String name, double milliseconds, List<Cost> scripts) {
        /** A text such as "0.25 ms". */
        public static String format(double milliseconds) {
            return String.format(Locale.ROOT, "%.2f ms", milliseconds);
        }
    }

    /** Nanoseconds by frame. */
    private static final class Series {
        private float[] values = {};

        void add(long frame, double nanoseconds) {
            int index = indexOf(frame);
            if (index >= values.length) {
                values = Arrays.copyOf(values, Math.max(1024, 2 * Integer.highestOneBit(index)));
            }
            values[index] += (float) nanoseconds;
        }

        private double millisecondsAt(long frame) {
            return indexOf(frame) < values.length ? values[indexOf(frame)] / 1e6 : 0;
        }

        private void clear(long frame) {
            if (indexOf(frame) < values.length) {
                values[indexOf(frame)] = 0;
            }
        }

        private static int indexOf(long frame) {
            return (int) (frame & (MOST_FRAMES - 1));
        }
    }

    private final Map<String, Series> systems = new HashMap<>();
    private final Map<String, Map<String, Series>> scripts = new HashMap<>();
    private final List<Series> all = new ArrayList<>();
    private final Series totals = new Series();
    private final FrameTimer timer;
    private boolean on;
    private long first = 1;
    private long last;

    /** The clock gives nanoseconds. */
    public FrameTimes(LongSupplier clock) {
        timer = new FrameTimer(this, clock);
    }

    public void switchOn() {
        on = true;
    }

    public boolean isOn() {
        return on;
    }

    /** Runs a frame, and measures it if this is switched on. The consumer connects an observer to the game, or null. */
    public void measure(long frame, Consumer<@Nullable FrameObserver> observe, Runnable simulate) {
        if (!on) {
            simulate.run();
            return;
        }
        totals.clear(frame);
        all.forEach(series -> series.clear(frame));
        observe.accept(timer);
        timer.begin(frame);
        try {
            simulate.run();
        } finally {
            timer.systemEnded(RECORDING);
            observe.accept(null);
            first = frame == last + 1 ? Math.max(first, frame - MOST_FRAMES + 1) : frame;
            last = frame;
        }
    }

    /** Forgets this frame and all later ones. */
    public void cutFrom(long frame) {
        last = Math.min(last, frame - 1);
        first = Math.min(first, last + 1);
    }

    /** Forgets all frames, systems and classes. */
    public void clear() {
        cutFrom(1);
        systems.clear();
        scripts.clear();
        all.clear();
    }

    /** The frames that have times. There are none if its last is before its first. */
    public FrameRange frames() {
        return new FrameRange(first, last);
    }

    public double millisecondsOf(long frame) {
        return frames().contains(frame) ? totals.millisecondsAt(frame) : 0;
    }

    public double millisecondsOf(long frame, String system) {
        Series series = systems.get(system);
        return series != null && frames().contains(frame) ? series.millisecondsAt(frame) : 0;
    }

    /** The frame that took longest in a range, if any of them has a time. */
    public OptionalLong slowestIn(long from, long to) {
        OptionalLong slowest = OptionalLong.empty();
        double most = -1;
        for (long frame = Math.max(from, first); frame <= Math.min(to, last); frame++) {
            double cost = millisecondsOf(frame);
            if (cost > most) {
                most = cost;
                slowest = OptionalLong.of(frame);
            }
        }
        return slowest;
    }

    /** The systems that ran in a frame, slowest first. */
    public List<Cost> costsOf(long frame) {
        return frames().contains(frame)
                ? costs(
                        systems,
                        frame,
                        system -> costs(scripts.getOrDefault(system, Map.of()), frame, script -> List.of()))
                : List.of();
    }

    void addSystem(long frame, String system, double nanoseconds) {
        systems.computeIfAbsent(system, this::newSeries).add(frame, nanoseconds);
        totals.add(frame, nanoseconds);
    }

    void addScript(long frame, String system, String className, double nanoseconds) {
        scripts.computeIfAbsent(system, unused -> new HashMap<>())
                .computeIfAbsent(className, this::newSeries)
                .add(frame, nanoseconds);
    }

    private Series newSeries(String unusedName) {
        Series series = new Series();
        all.add(series);
        return series;
    }

    private static List<Cost> costs(Map<String, Series> parts, long frame, Function<String, List<Cost>> inner) {
        return parts.entrySet().stream()
                .map(part -> new Cost(part.getKey(), part.getValue().millisecondsAt(frame), inner.apply(part.getKey())))
                .filter(cost -> cost.milliseconds() > 0)
                .sorted(Comparator.comparingDouble(Cost::milliseconds)
                        .reversed()
                        .thenComparing(Cost::name))
                .toList();
    }
}
