package dev.fermata.editor.gamepad;

import dev.fermata.runtime.engine.PadControl;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Polls the gamepads in the background. Nothing is loaded until a game asks, and polling rests while none does. */
public final class Gamepads {
    /** Milliseconds between two reads, which add to the delay of every press. */
    private static final long POLL_INTERVAL = 4;

    /** Milliseconds between two looks for a pad while there is none. */
    private static final long SEARCH_INTERVAL = 250;

    /** Milliseconds that polling goes on after the last request. */
    private static final long LINGER = 1000;

    private final Supplier<PadSource> opener;
    private final ObjLongConsumer<Runnable> scheduler;
    private @Nullable PadSource source;

    /** Milliseconds of polling that are left. It is 0 while none is scheduled. */
    private final AtomicLong left = new AtomicLong();

    private volatile PadState state = PadState.IDLE;

    /** The scheduler runs work after some milliseconds, always on the same thread. The source is opened there. */
    public Gamepads(Supplier<PadSource> opener, ObjLongConsumer<Runnable> scheduler) {
        this.opener = opener;
        this.scheduler = scheduler;
    }

    /** SDL belongs to the whole process, so make only one of these. */
    public static Gamepads throughSdl() {
        Executor thread = Executors.newSingleThreadExecutor(work -> {
            Thread daemon = new Thread(work, "fermata-gamepads");
            daemon.setDaemon(true);
            return daemon;
        });
        // Unlike a constructor reference, the lambda loads none of SDL's classes before it runs.
        return new Gamepads(
                () -> new SdlPads(),
                (work, delay) -> CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS, thread)
                        .execute(work));
    }

    /** Returns the latest state at once, and keeps the polling going. */
    public PadState state() {
        if (state.available() && left.getAndSet(LINGER) == 0) {
            scheduler.accept(this::poll, 0);
        }
        return state;
    }

    private void poll() {
        try {
            if (source == null) {
                source = opener.get();
            }
            Optional<Map<PadControl, Double>> read = source.read();
            long delay = read.isPresent() ? POLL_INTERVAL : SEARCH_INTERVAL;
            boolean goesOn = left.updateAndGet(millis -> Math.max(0, millis - delay)) > 0;
            // What is down when polling rests would be long out of date when it begins again.
            state = state.followedBy(read.filter(strengths -> goesOn).orElse(Map.of()));
            if (goesOn) {
                scheduler.accept(this::poll, delay);
            }
        } catch (RuntimeException | LinkageError noSdl) {
            state = PadState.UNAVAILABLE;
        }
    }
}
