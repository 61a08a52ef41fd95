package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.random.RandomGenerator;

/** The game's random generator, SplitMix64. Its state is one number, which is kept in the world between frames. */
public final class GameRandom implements RandomGenerator {
    /** How many numbers have been drawn. With the scene's seed, that is the generator's state. */
    public record Draws(long count) {}

    static final ComponentType<Draws> DRAWS = ComponentType.state("random", Draws.class, new Draws(0));
    private static final Writer WRITER = new Writer("random");
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long seed;
    private long draws;

    public void load(World world) {
        seed = world.global(Components.SETTINGS).seed();
        draws = world.global(DRAWS).count();
    }

    public void store(World world) {
        world.writeAs(WRITER);
        world.setGlobal(DRAWS, new Draws(draws));
    }

    @Override
    public long nextLong() {
        return Hashes.mix(seed + ++draws * GOLDEN_GAMMA);
    }
}
