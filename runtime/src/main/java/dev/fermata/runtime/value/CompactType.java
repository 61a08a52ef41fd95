package dev.fermata.runtime.value;

/** Describes a {@link CompactValue}. Its {@code check} turns the JSON form back into the compact one. */
public non-sealed interface CompactType extends ValueType {
    /** The JSON Schema of the value as it is written in a file. */
    Fields jsonSchema();
}
