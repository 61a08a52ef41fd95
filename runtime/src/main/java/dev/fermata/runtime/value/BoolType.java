package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** Java's boolean. */
public record BoolType() implements ValueType {
    @Override
    public Value check(Value value) {
        if (value instanceof Value.Bool) {
            return value;
        }
        throw BadValue.expected("true or false", value);
    }

    @Override
    public Value blank() {
        return Value.of(false);
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return Value.of((Boolean) requireNonNull(java));
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return ((Value.Bool) value).value();
    }
}
