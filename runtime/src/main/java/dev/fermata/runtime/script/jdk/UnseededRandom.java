package dev.fermata.runtime.script.jdk;

import dev.fermata.runtime.script.track.ScriptContext;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stands in for {@code ThreadLocalRandom} and the JDK's other unseeded randomness. It draws from the running game. */
public final class UnseededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final UnseededRandom INSTANCE = new UnseededRandom();

    private UnseededRandom() {
        super(0);
    }

    public static UnseededRandom current() {
        return INSTANCE;
    }

    @Replaces(Math.class)
    public static double random() {
        return ScriptContext.random().nextDouble();
    }

    @Replaces(Collections.class)
    public static void shuffle(List<?> list) {
        Collections.shuffle(list, INSTANCE);
    }

    /** Of version 4 and the usual variant. */
    @Replaces(UUID.class)
    public static UUID randomUUID() {
        return new UUID((INSTANCE.nextLong() & ~0xf000L) | 0x4000L, (INSTANCE.nextLong() >>> 2) | Long.MIN_VALUE);
    }

    @Replaces(RandomGenerator.class)
    public static RandomGenerator getDefault() {
        return new SplitMixRandom();
    }

    /** It is unseeded, so no program can tell which algorithm it got. */
    @Replaces(RandomGenerator.class)
    public static RandomGenerator of(String algorithm) {
        return RandomGenerator.of(algorithm) instanceof Random ? new SeededRandom() : new SplitMixRandom();
    }

    @Override
    protected int next(int bits) {
        return (int) (ScriptContext.random().nextLong() >>> (Long.SIZE - bits));
    }

    /** The superclass would keep every second number in a field. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It has no state.
    public double nextGaussian() {
        return ScriptContext.random().nextGaussian();
    }
}
