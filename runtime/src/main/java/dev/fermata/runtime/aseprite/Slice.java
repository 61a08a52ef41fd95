package dev.fermata.runtime.aseprite;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;

/**
 * A named rectangle of the sheet.
 *
 * @param pivot from 0, 0 at the region's top left to 1, 1 at its bottom right; the middle if the slice has none
 */
public record Slice(String name, Rect region, Vec2 pivot) {}
