package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.GameTimer;
import org.jspecify.annotations.Nullable;

/** An entity, a script or a timer. The running game knows what they stand for. */
public record ReferenceType(Class<?> type) implements ValueType {
    /** Whether the user can set it by choosing an entity. */
    public boolean namesEntity() {
        return type != GameTimer.class;
    }

    @Override
    public Value check(Value value) {
        if (value instanceof Fields || (namesEntity() && value instanceof Value.Ref)) {
            return value;
        }
        if (namesEntity() && value instanceof Value.Str id) {
            return new Value.Ref(id.value());
        }
        throw BadValue.expected(namesEntity() ? "an entity" : "a timer", value);
    }

    @Override
    public Value blank() {
        return Value.NONE;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return references.describe(type, requireNonNull(java));
    }

    @Override
    public @Nullable Object toJava(Value value, @Nullable Object like, References references) {
        return references.resolve(type, value);
    }
}
