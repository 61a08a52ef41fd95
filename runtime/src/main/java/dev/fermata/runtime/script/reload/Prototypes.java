package dev.fermata.runtime.script.reload;

import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.Optional;

/** A scratch game that runs one build's initialisers and constructors, only to learn what they make. */
public interface Prototypes {
    Heap heap();

    /** Runs a class's static initialiser, if it has one and that works. */
    void initialize(String className);

    /** A new object of a type, made by its constructor with the fewest parameters. Empty if that fails. */
    Optional<ObjectId> construct(String typeName);

    Transients transients();
}
