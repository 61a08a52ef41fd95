package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Change;
import java.util.ArrayList;
import java.util.List;

/** One step of undo. It is known by identity, and stays the same when it is undone and redone. */
public final class Edit {
    private final String label;

    /** What the edit does outside the world, such as writing a prefab's file, and the reverse of that. */
    final List<Runnable> effects = new ArrayList<>();

    final List<Runnable> reverseEffects = new ArrayList<>();

    /** What had come from outside between the edit before and this one. */
    final List<Change> beneath = new ArrayList<>();

    /** Whether it leaves the scene and all files as they were. */
    boolean changesNothingSaved;

    Edit(String label) {
        this.label = label;
    }

    /** As in "Undo Move". */
    public String label() {
        return label;
    }
}
