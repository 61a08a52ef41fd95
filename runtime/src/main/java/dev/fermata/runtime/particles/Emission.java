package dev.fermata.runtime.particles;

import dev.fermata.api.Vec2;
import dev.fermata.api.particles.Emitter;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.FloatPair;
import dev.fermata.runtime.world.LongArrayComponent;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * All that an emitter remembers: its own clock, and when and where it has given off the particles that may still live.
 * The {@link Batch}es are in a ring, so a frame changes a few words of it, however many particles there are.
 */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, and nobody changes the array.
public record Emission(@Override long[] words) implements LongArrayComponent {
    // The places of the words before the ring.
    private static final int TIME = 0;
    private static final int LAST_DELTA = 1;
    private static final int FRACTION = 2;
    private static final int BORN = 3;
    private static final int POSITION = 4;
    private static final int OLDEST = 5;
    private static final int SIZE = 6;
    private static final int RING = 7;

    /** Enough for a batch in each frame of the longest lifetime. One more replaces the oldest. */
    private static final int MAX_BATCHES = 2048;

    /** An emitter before its first frame. */
    public static final Emission NONE = new Emission(new long[RING]);

    /** Whether the emitter gives off particles by itself. */
    public static boolean isSteady(Emitter emitter) {
        return emitter.emitting() && emitter.rate() > 0;
    }

    /** Returns it after some more seconds, at the end of which the emitter's space is this one. */
    public Emission advanced(Emitter emitter, Matrix space, boolean attached, double delta) {
        boolean steady = isSteady(emitter);
        boolean started = number(TIME) > 0;
        if (delta == 0 || (started && !steady && size() == 0)) {
            return number(LAST_DELTA) == 0
                    ? this
                    : new Builder(this).set(LAST_DELTA, 0).build();
        }
        Builder next = new Builder(started ? this : withBurst(emitter.burst(), space, attached));
        double now = number(TIME) + delta;
        next.set(TIME, now).set(LAST_DELTA, delta);
        next.dropBornBefore(number(TIME) - emitter.lifetime());
        if (steady) {
            // An emitter that was switched off or paused has left no trail on its way here.
            boolean continues = words[POSITION] != 0 && number(LAST_DELTA) > 0;
            Vec2 from = continues ? position() : space.origin();
            double due = number(FRACTION) + emitter.rate() * delta;
            long count = (long) due;
            next.set(FRACTION, due - count);
            if (count > 0) {
                double interval = 1 / emitter.rate();
                double lastAge = (due - count) * interval;
                double firstAge = lastAge + (count - 1) * interval;
                Vec2 back = from.minus(space.origin()).times(1 / delta);
                Matrix start = movedTo(space, space.origin().plus(back.times(firstAge)));
                next.add(
                        new Batch(
                                next.words[BORN],
                                count,
                                now - firstAge,
                                interval,
                                start,
                                space.origin().plus(back.times(lastAge))),
                        attached);
            }
        }
        // The complement sets a position of 0, 0 apart from none.
        next.words[POSITION] = steady && !attached ? ~FloatPair.of(space.x(), space.y()) : 0;
        return next.build();
    }

    /** Returns it with this many more particles, which are born now. */
    public Emission withBurst(int count, Matrix space, boolean attached) {
        if (count == 0) {
            return this;
        }
        Builder next = new Builder(this);
        next.add(new Batch(words[BORN], count, number(TIME), 0, space, space.origin()), attached);
        return next.build();
    }

    /** The emitter's clock, at a point from 0 to 1 through its last step. It stands while there is nothing to do. */
    public double time(double blend) {
        return number(TIME) - (1 - blend) * number(LAST_DELTA);
    }

    /** Whether any of its particles may still live. */
    public boolean hasParticles() {
        return size() > 0;
    }

    int size() {
        return (int) words[SIZE];
    }

    /** The oldest batch has the index 0. */
    Batch batch(int index) {
        return Batch.read(words, placeOf(words, index));
    }

    private Vec2 position() {
        return new Vec2(FloatPair.first(~words[POSITION]), FloatPair.second(~words[POSITION]));
    }

    private double number(int place) {
        return Double.longBitsToDouble(words[place]);
    }

    private static Matrix movedTo(Matrix space, Vec2 origin) {
        return new Matrix(space.xx(), space.xy(), space.yx(), space.yy(), origin.x(), origin.y());
    }

    private static int capacityOf(long[] words) {
        return (words.length - RING) / Batch.WORDS;
    }

    private static int placeOf(long[] words, int index) {
        return RING + (int) ((words[OLDEST] + index) % capacityOf(words)) * Batch.WORDS;
    }

    @Override
    public Record withWords(long[] words) {
        return new Emission(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Emission emission && Arrays.equals(words, emission.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }

    /** Changes a copy of the words. */
    private static final class Builder {
        private long[] words;

        Builder(Emission from) {
            words = from.words.clone();
        }

        Builder set(int place, double value) {
            words[place] = Double.doubleToLongBits(value);
            return this;
        }

        void add(Batch batch, boolean anyPlace) {
            words[BORN] += batch.count();
            int size = (int) words[SIZE];
            if (size > 0) {
                Batch last = Batch.read(words, placeOf(words, size - 1));
                if (last.keepsTimeWith(batch) && (anyPlace || last.sharesPlaceWith(batch))) {
                    last.extended(batch.count()).write(words, placeOf(words, size - 1));
                    return;
                }
            }
            if (size == MAX_BATCHES) {
                dropOldest();
            } else if (size == capacityOf(words)) {
                resize(Math.max(1, 2 * size));
            }
            batch.write(words, placeOf(words, (int) words[SIZE]++));
        }

        void dropBornBefore(double time) {
            while (words[SIZE] > 0 && Batch.read(words, placeOf(words, 0)).lastBirth() < time) {
                dropOldest();
            }
            if (capacityOf(words) > 4 * words[SIZE]) {
                resize(2 * Integer.highestOneBit((int) words[SIZE]));
            }
        }

        Emission build() {
            return new Emission(words);
        }

        private void dropOldest() {
            words[OLDEST] = (words[OLDEST] + 1) % capacityOf(words);
            words[SIZE]--;
        }

        private void resize(int capacity) {
            long[] next = new long[RING + capacity * Batch.WORDS];
            System.arraycopy(words, 0, next, 0, RING);
            for (int i = 0; i < words[SIZE]; i++) {
                System.arraycopy(words, placeOf(words, i), next, RING + i * Batch.WORDS, Batch.WORDS);
            }
            next[OLDEST] = 0;
            words = next;
        }
    }
}
