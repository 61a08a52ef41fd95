package dev.fermata.editor.tool;

import dev.fermata.runtime.value.JsonWriter;

/** Writes the numbers that tools show beside the pointer. */
final class Lengths {
    private Lengths() {}

    /** With two decimals at most. */
    static String format(double value) {
        // Adding 0 turns -0 into 0.
        return JsonWriter.number(Math.rint(value * 100) / 100 + 0.0);
    }
}
