package dev.fermata.runtime.world;

/** A component that is just a row of numbers. History packs it by the word, far faster than as a list. */
public interface LongArrayComponent {
    /** Nobody may change the array. */
    long[] words();

    /** Another component of the same type. */
    Record withWords(long[] words);
}
