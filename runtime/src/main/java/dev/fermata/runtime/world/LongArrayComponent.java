package dev.fermata.runtime.world;

/**
 * A component that holds only an array of longs. History packs it element by element, which is much faster than a list.
 */
public interface LongArrayComponent {
    /** Returns the array itself, which callers must not modify. */
    long[] words();

    /** Returns a component of the same type that holds this array. */
    Record withWords(long[] words);
}
