package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.random.RandomGenerator;

/** The game's random generator, SplitMix64. Its state is one number, which is kept in the world between frames. */
public final class GameRandom implements RandomGenerator, GameObject {
    public static final String KIND = "random";

    /** How many numbers have been drawn. With the seed, that is the generator's state. */
    public record Draws(long count) {}

    /** What a launch of the game adds to the scene's seed, for the randomness that scripts don't seed. */
    public record UnseededSeed(long seed) {}

    static final ComponentType<UnseededSeed> UNSEEDED_SEED =
            ComponentType.state("unseededSeed", UnseededSeed.class, new UnseededSeed(0));

    static final ComponentType<Draws> DRAWS = ComponentType.state("random", Draws.class, new Draws(0));
    static final ComponentType<Draws> UNSEEDED_DRAWS = ComponentType.state("unseededRandom", Draws.class, new Draws(0));

    private static final Writer WRITER = new Writer("random");
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private final ComponentType<Draws> state;
    private long seed;
    private long draws;

    private GameRandom(ComponentType<Draws> state) {
        this.state = state;
    }

    /** The stream of {@code game().random()}. */
    public static GameRandom seeded() {
        return new GameRandom(DRAWS);
    }

    /** The stream behind {@code Math.random()}, {@code new Random()} and their kin. */
    public static GameRandom unseeded() {
        return new GameRandom(UNSEEDED_DRAWS);
    }

    public void load(World world) {
        seed = world.global(Components.SETTINGS).seed();
        if (state == UNSEEDED_DRAWS) {
            seed = Hashes.of(seed, world.global(UNSEEDED_SEED).seed());
        }
        draws = world.global(state).count();
    }

    public void store(World world) {
        if (draws != world.global(state).count()) {
            world.writeAs(WRITER);
            world.setGlobal(state, new Draws(draws));
            world.writeAs(Writer.HAND);
        }
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public long nextLong() {
        return Hashes.mix(seed + ++draws * GOLDEN_GAMMA);
    }

    @Override
    public String toString() {
        return KIND;
    }
}
