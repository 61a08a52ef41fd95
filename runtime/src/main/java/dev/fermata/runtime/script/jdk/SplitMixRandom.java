package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.ScriptContext;
import dev.fermata.runtime.value.Hashes;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code SplittableRandom}, and gives the same numbers. It is Steele, Lea and Flood's SplitMix. */
public final class SplitMixRandom implements RandomGenerator.SplittableGenerator {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    /** A gamma whose neighbouring bits differ less often than this mixes badly. */
    private static final int FEWEST_TRANSITIONS = 24;

    private long seed;
    private long gamma = GOLDEN_GAMMA;

    public SplitMixRandom() {
        this(ScriptContext.random().nextLong());
    }

    public SplitMixRandom(long seed) {
        this.seed = seed;
    }

    @Override
    public long nextLong() {
        return Hashes.mix(advance());
    }

    @Override
    public int nextInt() {
        long z = advance();
        z = (z ^ (z >>> 33)) * 0x62a9d9ed799705f5L;
        return (int) (((z ^ (z >>> 28)) * 0xcb24d0a5c88c35b3L) >>> 32);
    }

    @Override
    public SplitMixRandom split() {
        return child(nextLong(), advance());
    }

    @Override
    public SplitMixRandom split(SplittableGenerator source) {
        return child(source.nextLong(), source.nextLong());
    }

    @Override
    public Stream<SplittableGenerator> splits(long count) {
        return splits(count, this);
    }

    @Override
    public Stream<SplittableGenerator> splits(SplittableGenerator source) {
        return splits(Long.MAX_VALUE, source);
    }

    @Override
    public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
        return Stream.<SplittableGenerator>generate(() -> split(source)).limit(count);
    }

    public @Nullable Object[] state() {
        return new Object[] {seed, gamma};
    }

    public void restore(@Nullable Object[] saved) {
        seed = (Long) requireNonNull(saved[0]);
        gamma = (Long) requireNonNull(saved[1]);
    }

    private long advance() {
        seed += gamma;
        return seed;
    }

    private static SplitMixRandom child(long seed, long gammaBits) {
        long z = (gammaBits ^ (gammaBits >>> 33)) * 0xff51afd7ed558ccdL;
        z = (z ^ (z >>> 33)) * 0xc4ceb9fe1a85ec53L;
        z = (z ^ (z >>> 33)) | 1;
        SplitMixRandom child = new SplitMixRandom(seed);
        child.gamma = Long.bitCount(z ^ (z >>> 1)) < FEWEST_TRANSITIONS ? z ^ 0xaaaaaaaaaaaaaaaaL : z;
        return child;
    }
}
