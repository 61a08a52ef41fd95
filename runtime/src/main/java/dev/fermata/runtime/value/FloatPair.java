package dev.fermata.runtime.value;

/** Packs two numbers into one long, as floats. Those beyond a float's range become the largest that there is. */
public final class FloatPair {
    private FloatPair() {}

    public static long of(double first, double second) {
        return (bits(first) << Integer.SIZE) | bits(second);
    }

    public static double first(long pair) {
        return Float.intBitsToFloat((int) (pair >>> Integer.SIZE));
    }

    public static double second(long pair) {
        return Float.intBitsToFloat((int) pair);
    }

    private static long bits(double value) {
        return Integer.toUnsignedLong(
                Float.floatToIntBits((float) Math.max(-Float.MAX_VALUE, Math.min(value, Float.MAX_VALUE))));
    }
}
