package dev.fermata.runtime.value;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a Java type that has a {@link Value} form. {@link ValueTypes} finds the one for a type. */
public sealed interface ValueType
        permits NumberType,
                BoolType,
                TextType,
                ColorType,
                EnumType,
                RecordType,
                ChoiceType,
                ListType,
                MapType,
                ReferenceType,
                AnyType,
                CompactType,
                OrNullType {
    /**
     * Returns the value in its canonical form. This runs none of the user's code, so it is safe for an untrusted
     * project.
     *
     * @throws BadValue if it doesn't fit
     */
    Value check(Value value);

    /** What a new list item, or an unset field of a record, starts as. */
    Value blank();

    Value toValue(@Nullable Object java, References references);

    /**
     * A fresh Java object for a checked value.
     *
     * @param like what the field holds now, if anything; a sorted collection lends its comparator
     */
    @Nullable
    Object toJava(Value value, @Nullable Object like, References references);

    /** This type without its {@link OrNullType} wrapper. */
    default ValueType core() {
        return this;
    }

    /** The types directly inside this one. */
    default Stream<ValueType> inner() {
        return Stream.empty();
    }
}
