package dev.fermata.runtime.value;

import org.jspecify.annotations.Nullable;

/** Converts the things that are stored by id and belong to a running game: entities, scripts and timers. */
public interface References {
    /** Use this outside a running game. It converts every reference to null. */
    References NONE = (type, value) -> null;

    @Nullable
    Object resolve(Class<?> type, Value value);
}
