package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;

/**
 * A copy of each prefab's entities, by file, from when the scene's instances were last updated. An override is a
 * difference from this copy, and comparing the copy with the file shows how the prefab has changed.
 */
public record PrefabBases(Fields byFile) {
    public PrefabBases {
        byFile = byFile.sorted();
    }
}
