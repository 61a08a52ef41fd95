package dev.fermata.api.host;

import java.util.Optional;

/** The game that {@code Debug} addresses. It is known by thread, so that games can run side by side. */
public abstract class DebugTarget {
    private static final ThreadLocal<DebugTarget> RUNNING = new ThreadLocal<>();

    protected DebugTarget() {}

    public static Optional<DebugTarget> current() {
        return Optional.ofNullable(RUNNING.get());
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
