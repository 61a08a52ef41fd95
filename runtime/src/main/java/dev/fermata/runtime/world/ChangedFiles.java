package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;

/**
 * Content that takes the place of a file's, by the file's path. A play takes a changed tileset or prefab by a hand edit
 * of this, so the change belongs to one frame. No scene file holds it.
 */
public record ChangedFiles(Fields byFile) {
    public ChangedFiles {
        byFile = byFile.sorted();
    }

    public ChangedFiles with(String file, Value content) {
        return new ChangedFiles(byFile.with(file, content));
    }
}
