package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A field that holds a {@link Value} itself: free-form data. */
public record AnyType(boolean fieldsOnly) implements ValueType {
    /** The value as an object. Throws a {@link BadValue} if it is none. */
    public static Fields fieldsOf(Value value) {
        if (value instanceof Fields fields) {
            return fields;
        }
        if (value instanceof Value.Ref ref) {
            // An object is required here, so this is one whose only key happens to be that of a reference.
            return Fields.of(JsonWriter.REFERENCE, Value.of(ref.id()));
        }
        throw BadValue.expected("an object in { }", value);
    }

    @Override
    public Value check(Value value) {
        return fieldsOnly ? fieldsOf(value) : value;
    }

    @Override
    public Value blank() {
        return fieldsOnly ? Fields.EMPTY : Value.NONE;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return (Value) requireNonNull(java);
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return value;
    }
}
