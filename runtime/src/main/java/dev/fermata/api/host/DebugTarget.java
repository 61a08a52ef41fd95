package dev.fermata.api.host;

import dev.fermata.api.Debug;
import java.lang.invoke.MethodHandles;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The game that {@code Debug} addresses. It is known by thread, so that games can run side by side. */
public abstract class DebugTarget {
    private static final ThreadLocal<DebugTarget> RUNNING = new ThreadLocal<>();

    private static volatile @Nullable DebugTarget fallback;

    protected DebugTarget() {}

    public static Optional<DebugTarget> current() {
        return Optional.ofNullable(RUNNING.get()).or(() -> Optional.ofNullable(fallback));
    }

    /** Makes this the target of threads that run no game. */
    public final void becomeFallback() {
        setFallback(this);
    }

    private static void setFallback(DebugTarget target) {
        fallback = target;
        // A debugger can call only what has been loaded, and no script may have used it yet.
        try {
            MethodHandles.lookup().ensureInitialized(Debug.class);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("Debug is public", impossible);
        }
    }

    public abstract void pause(String reason);

    public abstract void log(String message);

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
