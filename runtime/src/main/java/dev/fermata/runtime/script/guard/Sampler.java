package dev.fermata.runtime.script.guard;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** The one thread that samples all watchdogs. It sleeps while none of them guards anything. */
final class Sampler {
    private static final long INTERVAL_MILLIS = 40;

    private final Set<Watchdog> active = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread daemon = new Thread(work, "fermata-watchdog");
        daemon.setDaemon(true);
        return daemon;
    });

    void add(Watchdog watchdog) {
        active.add(watchdog);
        schedule();
    }

    void remove(Watchdog watchdog) {
        active.remove(watchdog);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A sample has no result.
    private void schedule() {
        if (scheduled.compareAndSet(false, true)) {
            thread.schedule(this::sample, INTERVAL_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void sample() {
        scheduled.set(false);
        if (!active.isEmpty()) {
            schedule();
        }
        active.forEach(Watchdog::sample);
    }
}
