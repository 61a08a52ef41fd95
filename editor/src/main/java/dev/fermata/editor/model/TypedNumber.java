package dev.fermata.editor.model;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Arithmetic;
import dev.fermata.runtime.value.NumberType;
import java.util.Optional;

/** Reads a number as the user types it: with a point or a comma, or as arithmetic. */
public final class TypedNumber {
    private TypedNumber() {}

    /** Empty if the text is no number. */
    public static Optional<Double> of(String typed) {
        return Arithmetic.evaluate(typed.strip().replace(',', '.')).map(NumberType::of);
    }

    /** Refuses anything but a number of 0 or more, and names what it was meant to be. */
    public static double notNegative(String typed, String what) {
        return of(typed)
                .filter(number -> number >= 0)
                .orElseThrow(() -> new BadInput(what + " is a number of 0 or more, not \"" + typed + "\""));
    }
}
