package dev.fermata.runtime.edit;

/** Keeps the rounding noise of geometry out of scene files. */
public final class Rounding {
    /** Nine decimals: far below what can be seen, far above a double's error at any usual size. */
    private static final double PER_UNIT = 1e9;

    private Rounding() {}

    /** The computed number without its noise; the old one if that is all that they differ by, or if it overflowed. */
    public static double like(double old, double computed) {
        if (Math.abs(computed - old) * PER_UNIT < 1 || !Double.isFinite(computed)) {
            return old;
        }
        // Adding 0 turns -0 into 0.
        return Math.abs(computed) > 1e6 ? computed : Math.rint(computed * PER_UNIT) / PER_UNIT + 0.0;
    }
}
