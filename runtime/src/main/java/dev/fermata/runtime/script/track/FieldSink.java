package dev.fermata.runtime.script.track;

import org.jspecify.annotations.Nullable;

/** Takes an object's fields in turn. Woven code widens the narrow primitives to {@code long}. */
public interface FieldSink {
    void field(long bits);

    void field(@Nullable Object value);

    default void field(double value) {
        field(Double.doubleToLongBits(value));
    }

    default void field(float value) {
        field((long) Float.floatToIntBits(value));
    }
}
