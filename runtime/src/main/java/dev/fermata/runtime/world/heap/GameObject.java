package dev.fermata.runtime.world.heap;

/** An object that the game hands to scripts, and can hand to them again in a copy or after a rewind. A script may keep its {@code toString()}, so that must be the same in every run. */
public interface GameObject {
    HeapValue.Handle handle();
}
