package dev.fermata.runtime.background;

import java.util.concurrent.CancellationException;

/** Lets work on a background thread be cancelled. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if the thread has been interrupted. The interrupt flag stays set. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
