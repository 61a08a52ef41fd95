package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An enum, by the names of its constants. Fermata's own are written in camel case, and users' as they declared them. */
public record EnumType(Class<?> type, List<String> names) implements ValueType {
    static EnumType of(Class<?> type) {
        // getEnumConstants() would run the enum's initialisers, which may be the user's code.
        return new EnumType(
                type,
                Arrays.stream(type.getDeclaredFields())
                        .filter(Field::isEnumConstant)
                        .map(field -> ValueTypes.isBuiltIn(type) ? camelCase(field.getName()) : field.getName())
                        .toList());
    }

    /** How one of Fermata's own constants is written: {@code WHEN_PAUSED} is {@code whenPaused}. */
    public static String nameOf(Enum<?> constant) {
        return camelCase(constant.name());
    }

    /** Whether two spellings name the same constant. */
    public static boolean sameName(String a, String b) {
        return a.replace("_", "").equalsIgnoreCase(b.replace("_", ""));
    }

    private static String camelCase(String constant) {
        return Pattern.compile("_(.)")
                .matcher(constant.toLowerCase(Locale.ROOT))
                .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }

    @Override
    public Value check(Value value) {
        if (value instanceof Value.Str text) {
            if (names.contains(text.value())) {
                return value;
            }
            for (String name : names) {
                if (sameName(name, text.value())) {
                    return Value.of(name);
                }
            }
        }
        throw BadValue.expected("one of " + String.join(", ", names), value);
    }

    @Override
    public Value blank() {
        return names.isEmpty() ? Value.NONE : Value.of(names.get(0));
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        return Value.of(names.get(((Enum<?>) requireNonNull(java)).ordinal()));
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return type.getEnumConstants()[names.indexOf(TextType.of(value))];
    }
}
