package dev.fermata.runtime.rules;

import dev.fermata.runtime.value.Hashes;

/** Random numbers that depend only on a seed and a cell, so that no order of painting changes them. */
final class CellRandom {
    private CellRandom() {}

    /**
     * Returns a number from 0 up to the bound, which is excluded. It is the number that LDtk draws, so imported rules
     * choose as they did there. That takes the second product in floating point, where it loses its lowest bits.
     */
    static int below(int bound, int seed, int column, int row) {
        int sum = seed + column * 374_761_393 + row * 668_265_263;
        long product = (long) ((double) (sum ^ (sum >> 13)) * 1_274_126_177);
        int bits = (int) product;
        return (bits ^ (bits >> 16)) % bound;
    }

    /** Whether a cell is in one of the patches of about this size, which together cover half of the plane. */
    static boolean inPatch(double size, int seed, int column, int row) {
        return noise(seed, column / size, row / size) + noise(~seed, 2 * column / size, 2 * row / size) / 2 >= 0;
    }

    /** Value noise from -1 to 1. */
    private static double noise(int seed, double x, double y) {
        long left = (long) Math.floor(x);
        long top = (long) Math.floor(y);
        double across = x - (double) left;
        return blend(
                blend(corner(seed, left, top), corner(seed, left + 1, top), across),
                blend(corner(seed, left, top + 1), corner(seed, left + 1, top + 1), across),
                y - (double) top);
    }

    private static double corner(int seed, long x, long y) {
        return (double) Hashes.of(seed, Hashes.of(x, y)) * 0x1p-63;
    }

    private static double blend(double from, double to, double part) {
        return from + (to - from) * part * part * (3 - 2 * part);
    }
}
