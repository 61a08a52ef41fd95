package dev.fermata.runtime.value;

import org.jspecify.annotations.Nullable;

/** A type whose Java form may be null. */
public record OrNullType(@Override ValueType core) implements ValueType {
    @Override
    public Value check(Value value) {
        return value == Value.NONE ? value : core.check(value);
    }

    @Override
    public Value blank() {
        return core.blank();
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return java == null ? Value.NONE : core.toValue(java, references);
    }

    @Override
    public @Nullable Object toJava(Value value, @Nullable Object like, References references) {
        return value == Value.NONE ? null : core.toJava(value, like, references);
    }
}
