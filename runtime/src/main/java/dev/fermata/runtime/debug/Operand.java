package dev.fermata.runtime.debug;

import dev.fermata.runtime.value.Value;

/** One side of a comparison. */
sealed interface Operand {
    /** A number, a truth value, null or a quoted string. */
    record Literal(Value value) implements Operand {}

    /** A path to be read. */
    record Lookup(ValuePath path) implements Operand {}

    /** A name without quotes, which takes its meaning from the other side: an enum's constant, a state or an entity. */
    record Word(EntityName name) implements Operand {}
}
