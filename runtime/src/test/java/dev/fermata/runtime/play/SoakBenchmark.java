package dev.fermata.runtime.play;

import com.sun.management.GarbageCollectionNotificationInfo;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** 100,000 scripted, spinning entities for five minutes: frames a second, and its pauses. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 5, timeUnit = TimeUnit.MINUTES)
@Fork(1)
public class SoakBenchmark {
    private static final int ENTITIES = 100_000;
    private static final long LONG_PAUSE_MILLIS = 20;

    private final List<Long> pauses = new CopyOnWriteArrayList<>();
    private Play play;

    @Setup
    public void open() throws IOException {
        play = SpinBenchmark.spinning(ENTITIES);
        ManagementFactory.getGarbageCollectorMXBeans()
                .forEach(collector -> ((NotificationEmitter) collector)
                        .addNotificationListener(
                                (notice, unused) -> pauses.add(
                                        GarbageCollectionNotificationInfo.from((CompositeData) notice.getUserData())
                                                .getGcInfo()
                                                .getDuration()),
                                null,
                                null));
    }

    @TearDown
    public void report() {
        System.out.printf(
                Locale.ROOT,
                "%nthe collector paused %d times, %d of them for over %d ms; the longest took %d ms%n",
                pauses.size(),
                pauses.stream().filter(pause -> pause > LONG_PAUSE_MILLIS).count(),
                LONG_PAUSE_MILLIS,
                Collections.max(pauses));
    }

    @Benchmark
    public Object frames() {
        return play.nextFrame();
    }
}
