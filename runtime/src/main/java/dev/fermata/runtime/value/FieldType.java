package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.stream.IntStream;

/** A named field of a record or a script, with what its {@link Hint} says. */
public record FieldType(String name, ValueType type, Hint hint) {
    /** The hint of fields that have none. The annotation on this constant supplies it. */
    @Hint
    private static final Hint DEFAULT_HINT = hintOn(FieldType.class, "DEFAULT_HINT");

    static FieldType of(Field field, ValueType type) {
        Hint hint = Objects.requireNonNullElse(field.getAnnotation(Hint.class), DEFAULT_HINT);
        return new FieldType(
                field.getName(),
                hint.entity() && field.getType() == String.class ? new ReferenceType(String.class) : type,
                hint);
    }

    /** A field without hints, such as a list's item. */
    public static FieldType of(String name, ValueType type) {
        return new FieldType(name, type, DEFAULT_HINT);
    }

    /** Checks a value that the user gave: its type, and the hint's range too. */
    public Value accept(Value value) {
        Value checked = type.check(value);
        if (checked instanceof Value.Num number) {
            if (!Double.isFinite(number.value())) {
                throw BadValue.expected("a finite number", checked);
            }
            if (number.value() < hint.min()) {
                throw BadValue.expected(JsonWriter.number(hint.min()) + " or more", value);
            }
            if (number.value() > hint.max()) {
                throw BadValue.expected(JsonWriter.number(hint.max()) + " or less", value);
            }
        }
        return checked;
    }

    /**
     * Turns each bare entity id in the value into a reference. A value that doesn't fit the type is returned unchanged.
     */
    public Value withExplicitReferences(Value value) {
        try {
            Value checked = type.check(value);
            return references(checked) > references(value) ? checked : value;
        } catch (BadValue invalid) {
            return value;
        }
    }

    private static int references(Value value) {
        if (value instanceof Fields fields) {
            return IntStream.range(0, fields.size())
                    .map(i -> references(fields.value(i)))
                    .sum();
        }
        if (value instanceof Value.Items list) {
            return list.items().stream().mapToInt(FieldType::references).sum();
        }
        return value instanceof Value.Ref ? 1 : 0;
    }

    /** The annotation on one of our own constants. */
    static Hint hintOn(Class<?> owner, String constant) {
        try {
            return owner.getDeclaredField(constant).getAnnotation(Hint.class);
        } catch (NoSuchFieldException impossible) {
            throw new LinkageError(constant + " was renamed", impossible);
        }
    }
}
