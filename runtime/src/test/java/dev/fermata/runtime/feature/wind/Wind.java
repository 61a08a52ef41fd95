package dev.fermata.runtime.feature.wind;

import dev.fermata.api.Component;

/** Blows its entity to the right, at this many pixels a second. */
public record Wind(double speed) implements Component {}
