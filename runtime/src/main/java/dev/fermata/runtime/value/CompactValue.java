package dev.fermata.runtime.value;

/**
 * A large value that another package stores in a compact form of its own, such as a grid of tiles. Its class names its
 * {@link CompactType} with {@link DescribedBy}, and its {@code toString} is a short summary for people.
 */
public non-sealed interface CompactValue extends Value {
    /** The same data as plain fields, which is how it is written in JSON. */
    Fields toFields();

    /** A hash of the content that is the same in every process. */
    long hash();
}
