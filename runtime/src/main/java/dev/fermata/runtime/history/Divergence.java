package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Change;
import java.util.Optional;

/**
 * A frame of a retake that isn't as it was in the take before.
 *
 * @param change the first value that differs, with the old take's as {@code before}, if that is known
 */
public record Divergence(Optional<Change> change) {}
