package dev.fermata.runtime.value;

import org.jspecify.annotations.Nullable;

/** Converts the things that are stored by id and belong to a running game: entities, scripts and timers. */
public interface References {
    /** For values outside a running game, where all such things are null. */
    References NONE = new References() {
        @Override
        public Value describe(Class<?> type, Object target) {
            return Value.NONE;
        }

        @Override
        public @Nullable Object resolve(Class<?> type, Value value) {
            return null;
        }
    };

    Value describe(Class<?> type, Object target);

    @Nullable
    Object resolve(Class<?> type, Value value);
}
