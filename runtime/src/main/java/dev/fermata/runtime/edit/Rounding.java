package dev.fermata.runtime.edit;

/** Keeps the rounding noise of geometry out of scene files. */
public final class Rounding {
    /** Nine decimals are too fine to see, and much coarser than a double's error at usual sizes. */
    private static final double PER_UNIT = 1e9;

    private Rounding() {}

    /** Rounds a computed number. Returns the old one if they differ only by noise, or if the computation overflowed. */
    public static double denoise(double old, double computed) {
        if (Math.abs(computed - old) * PER_UNIT < 1 || !Double.isFinite(computed)) {
            return old;
        }
        // Adding 0 turns -0 into 0.
        return Math.abs(computed) > 1e6 ? computed : Math.rint(computed * PER_UNIT) / PER_UNIT + 0.0;
    }
}
