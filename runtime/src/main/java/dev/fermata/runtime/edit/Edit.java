package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One step of undo. Edits are compared by identity, and an edit stays the same object when undone and redone. */
public final class Edit {
    private final String label;

    /** Side effects outside the world, such as writing a prefab's file. The next list reverses them. */
    final List<Runnable> effects = new ArrayList<>();

    final List<Runnable> reverseEffects = new ArrayList<>();

    /** Whether the effects, or their reversal, can run now. Otherwise their owner prepares them, and asks again later. */
    BooleanSupplier ready = () -> true;

    /** The {@link ExternalChanges} that arrived between the previous edit and this one. */
    final List<Change> externalChangesBefore = new ArrayList<>();

    /** True if the edit leaves the scene as it is. Any file that it changes is saved already. */
    boolean changesNothingSaved;

    /** True if it repeats in a play a change that a file has, or the tab of that file. */
    boolean alreadySaved;

    /** True if it changes the take, such as its input, and not the world in one frame. */
    boolean ofTake;

    /** True if it changes the project's files and no world. It belongs to no frame, and outlasts its play. */
    boolean ofProject;

    Edit(String label) {
        this.label = label;
    }

    boolean isOutsideFrames() {
        return ofTake || ofProject;
    }

    /** The name shown in menus, such as "Move" in "Undo Move". */
    public String label() {
        return label;
    }
}
