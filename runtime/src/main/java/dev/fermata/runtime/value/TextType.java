package dev.fermata.runtime.value;

import org.jspecify.annotations.Nullable;

/** A string, or a single {@code char}. */
public record TextType(boolean single) implements ValueType {
    /** The value as text. Throws a {@link BadValue} if it is none. */
    public static String of(Value value) {
        if (value instanceof Value.Str text) {
            return text.value();
        }
        throw BadValue.expected("text in quotes", value);
    }

    @Override
    public Value check(Value value) {
        if (of(value).length() != 1 && single) {
            throw BadValue.expected("one character", value);
        }
        return value;
    }

    @Override
    public Value blank() {
        return Value.of(single ? " " : "");
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return Value.of(String.valueOf(java));
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return single ? (Object) of(value).charAt(0) : of(value);
    }
}
