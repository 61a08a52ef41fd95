package dev.fermata.api.host;

import dev.fermata.api.Entity;
import dev.fermata.api.Game;
import dev.fermata.api.Input;

/** What one script instance is attached to. */
public record ScriptHost(Entity entity, Game game, Input input) {}
