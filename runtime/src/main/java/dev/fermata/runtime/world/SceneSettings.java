package dev.fermata.runtime.world;

import dev.fermata.api.Color;
import dev.fermata.api.Hint;
import dev.fermata.api.Vec2;

/**
 * Settings of the whole scene. In a scene file these fields are written at the top level.
 *
 * @param gravity pixels per second squared
 */
public record SceneSettings(@Hint(label = "Random seed") long seed, Vec2 gravity, Color background) {
    static final SceneSettings DEFAULT = new SceneSettings(0, new Vec2(0, 980), Color.of("#1b212c"));
}
