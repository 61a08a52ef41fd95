package dev.fermata.runtime.background;

/** How far some work has come. The work sets it, and any thread may read it. */
public final class Progress {
    private volatile double fraction;

    /** From 0 to 1. */
    public double fraction() {
        return fraction;
    }

    public void set(long done, long total) {
        fraction = total <= 0 ? 1 : (double) done / (double) total;
    }
}
