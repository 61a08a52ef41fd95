package dev.fermata.runtime.aseprite;

import dev.fermata.api.Rect;

/** A named rectangle of the sheet. */
public record Slice(String name, Rect region) {}
