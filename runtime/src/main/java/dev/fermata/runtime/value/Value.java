package dev.fermata.runtime.value;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Data with the shape of JSON, plus references to entities and {@link CompactValue}s. It holds no class of the user's. */
public sealed interface Value
        permits Value.None, Value.Bool, Value.Num, Value.Big, Value.Str, Value.Ref, Value.Items, Fields, CompactValue {
    @SuppressWarnings("ClassInitializationDeadlock") // Nothing else names None, so it never loads first.
    Value NONE = None.NULL;

    /** Java's and JSON's null. */
    enum None implements Value {
        NULL
    }

    /** True or false. */
    record Bool(boolean value) implements Value {}

    /** Any number that a double holds exactly. */
    record Num(double value) implements Value {}

    /** A whole number that no double holds. {@link #of(long)} chooses, so that each number has one form. */
    record Big(long value) implements Value {}

    /** Text. Enum constants and colours are stored as text too. */
    record Str(String value) implements Value {}

    /** An entity, by its id. */
    record Ref(String id) implements Value {}

    /** A list. */
    record Items(List<Value> items) implements Value {
        public static final Items EMPTY = new Items(List.of());

        public Items {
            items = List.copyOf(items);
        }

        public static Items of(Stream<? extends Value> items) {
            return new Items(items.map(Value.class::cast).toList());
        }
    }

    static Value of(boolean value) {
        return new Bool(value);
    }

    static Value of(double value) {
        return new Num(value);
    }

    static Value of(long value) {
        double near = (double) value;
        return (long) near == value && value != Long.MAX_VALUE ? new Num(near) : new Big(value);
    }

    static Value of(String value) {
        return new Str(value);
    }

    /** This value with every reference in it sent through the mapping of ids. */
    default Value remap(UnaryOperator<String> ids) {
        if (this instanceof Ref ref) {
            return new Ref(ids.apply(ref.id()));
        }
        if (this instanceof Items list) {
            return Items.of(list.items().stream().map(item -> item.remap(ids)));
        }
        if (this instanceof Fields fields) {
            return fields.map((name, value) -> value.remap(ids));
        }
        return this;
    }
}
