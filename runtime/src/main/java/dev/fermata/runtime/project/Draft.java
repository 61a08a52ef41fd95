package dev.fermata.runtime.project;

import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What the tab of a prefab or a tileset holds after an edit.
 *
 * @param unsaved empty when the file has the same content, or when the tab has closed
 */
public record Draft(Path file, Optional<Snapshot> unsaved) {}
