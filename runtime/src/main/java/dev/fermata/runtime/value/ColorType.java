package dev.fermata.runtime.value;

import dev.fermata.api.Color;
import org.jspecify.annotations.Nullable;

/** A colour, written as {@code #rrggbb} or {@code #rrggbbaa}. */
public record ColorType() implements ValueType {
    /** The value as a colour. Throws a {@link BadValue} if it is none. */
    public static Color of(Value value) {
        if (!(value instanceof Value.Str text)) {
            throw BadValue.expected("a colour such as \"#e5484d\"", value);
        }
        try {
            return Color.of(text.value());
        } catch (IllegalArgumentException notHex) {
            throw new BadValue(String.valueOf(notHex.getMessage()));
        }
    }

    @Override
    public Value check(Value value) {
        return Value.of(of(value).toString());
    }

    @Override
    public Value blank() {
        return Value.of(Color.WHITE.toString());
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return Value.of(String.valueOf(java));
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return of(value);
    }
}
