package dev.fermata.runtime.systems;

import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.World;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * The parts of one game that a feature builds its systems from.
 *
 * @param pauseModes tells how much time passes for an entity, which in a game pause depends on its pause mode
 * @param random the game's own generator, which is rewound with it
 * @param messages prints to the console
 */
public record SystemContext(
        World world,
        TransformSystem transforms,
        PauseModes pauseModes,
        TilesetLookup tilesets,
        RandomGenerator random,
        Consumer<Message> messages) {}
