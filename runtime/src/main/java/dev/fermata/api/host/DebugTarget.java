package dev.fermata.api.host;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The game that {@code Debug} addresses. It is known by thread, so that games can run side by side. */
public abstract class DebugTarget {
    private static final ThreadLocal<DebugTarget> RUNNING = new ThreadLocal<>();

    private static final AtomicReference<@Nullable DebugTarget> FALLBACK = new AtomicReference<>();

    protected DebugTarget() {}

    public static Optional<DebugTarget> current() {
        return Optional.ofNullable(RUNNING.get()).or(() -> Optional.ofNullable(FALLBACK.get()));
    }

    /** Makes this the target of threads that run no game. */
    public final void becomeFallback() {
        FALLBACK.set(this);
    }

    /** Undoes {@link #becomeFallback}, unless another target has become the fallback since. */
    public final void stopBeingFallback() {
        FALLBACK.compareAndSet(this, null);
    }

    public abstract void pause(String reason);

    public abstract void log(String message);

    public abstract void draw(DebugMark mark);

    /** Runs the work with this as the calling thread's target. */
    public final void during(Runnable work) {
        DebugTarget outer = RUNNING.get();
        RUNNING.set(this);
        try {
            work.run();
        } finally {
            RUNNING.set(outer);
        }
    }
}
