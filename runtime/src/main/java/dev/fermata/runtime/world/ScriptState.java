package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.heap.HeapView;
import org.jspecify.annotations.Nullable;

/**
 * How a world reaches the objects of its running scripts. An entity's {@link Scripts} says what a script starts with.
 * Once the script has been made, its fields are in the world's heap, and are read and edited through this.
 */
public interface ScriptState {
    /** The objects as they are at this moment, also in the middle of a frame. */
    HeapView view();

    /** Whether the address leads into an object that has been made. */
    boolean holds(Address.OfField address);

    /** Null for a script's own field that is at its class's default. */
    @Nullable
    Value read(Address.OfField address);

    /**
     * Null sets a script's own field to its class's default.
     *
     * @throws BadValue if the value doesn't fit, or has nowhere to go
     */
    void write(Address.OfField address, @Nullable Value value);

    /** Call this after a hand edit that may have added, removed or replaced a script's entry. */
    void afterEdit();

    /** The entity with the present values of its scripts' public fields in their entries. */
    EntityData withPresentFields(EntityData entity);
}
