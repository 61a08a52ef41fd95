package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;

/**
 * The entities of each prefab as the scene's instances last saw them, by file. An override is a difference from these,
 * and a prefab's change is found by comparing its file with them.
 */
public record PrefabBases(Fields byFile) {
    public PrefabBases {
        byFile = byFile.sorted();
    }
}
