package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sealed interface over records and enums, written with the chosen one's name: <code>{"Jump": {"height": 3}}</code>. */
public record ChoiceType(Map<Class<?>, ValueType> choices) implements ValueType {
    @Override
    public Value check(Value value) {
        ValueType chosen = chosen(value);
        return ((Fields) value).map((name, inner) -> BadValue.under(name, () -> chosen.check(inner)));
    }

    @Override
    public Stream<ValueType> inner() {
        return choices.values().stream();
    }

    @Override
    public Value blank() {
        return Value.NONE;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        Class<?> type = java instanceof Enum<?> constant
                ? constant.getDeclaringClass()
                : requireNonNull(java).getClass();
        return Fields.of(type.getSimpleName(), requireNonNull(choices.get(type)).toValue(java, references));
    }

    @Override
    public @Nullable Object toJava(Value value, @Nullable Object like, References references) {
        return chosen(value).toJava(((Fields) value).value(0), like, references);
    }

    ValueType chosen(Value value) {
        if (value instanceof Fields fields && fields.size() == 1) {
            for (Map.Entry<Class<?>, ValueType> choice : choices.entrySet()) {
                if (choice.getKey().getSimpleName().equals(fields.name(0))) {
                    return choice.getValue();
                }
            }
        }
        throw BadValue.expected(
                "an object with one of the keys "
                        + choices.keySet().stream().map(Class::getSimpleName).toList(),
                value);
    }
}
