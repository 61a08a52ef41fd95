package dev.fermata.runtime.particles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.FloatPair;

/**
 * Particles that were born at even intervals, while their emitter went along a line. An emitter at rest needs only one.
 *
 * @param first the number of the first one among all of its emitter's
 * @param birth when the first was born, on the emitter's clock
 * @param interval the time between births; 0 in a burst
 * @param start the emitter's space at the first birth
 * @param end the emitter's position at the last birth
 */
record Batch(long first, long count, double birth, double interval, Matrix start, Vec2 end) {
    /** How many words one takes. */
    static final int WORDS = 8;

    /** Births that are closer than this to where a batch would have them continue it. */
    private static final double SAME_TIME = 1e-6;

    static Batch read(long[] words, int at) {
        return new Batch(
                words[at],
                words[at + 1],
                Double.longBitsToDouble(words[at + 2]),
                Double.longBitsToDouble(words[at + 3]),
                new Matrix(
                        FloatPair.first(words[at + 4]), FloatPair.second(words[at + 4]),
                        FloatPair.first(words[at + 5]), FloatPair.second(words[at + 5]),
                        FloatPair.first(words[at + 6]), FloatPair.second(words[at + 6])),
                new Vec2(FloatPair.first(words[at + 7]), FloatPair.second(words[at + 7])));
    }

    void write(long[] words, int at) {
        words[at] = first;
        words[at + 1] = count;
        words[at + 2] = Double.doubleToLongBits(birth);
        words[at + 3] = Double.doubleToLongBits(interval);
        words[at + 4] = FloatPair.of(start.xx(), start.xy());
        words[at + 5] = FloatPair.of(start.yx(), start.yy());
        words[at + 6] = FloatPair.of(start.x(), start.y());
        words[at + 7] = FloatPair.of(end.x(), end.y());
    }

    double lastBirth() {
        return birth + (count - 1) * interval;
    }

    /** Whether the next batch's births go on in this one's rhythm. */
    boolean keepsTimeWith(Batch next) {
        return interval == next.interval && Math.abs(birth + count * interval - next.birth) < SAME_TIME;
    }

    /** Whether both were born in one and the same space, as far as a stored batch can tell. */
    boolean sharesPlaceWith(Batch next) {
        long place = FloatPair.of(start.x(), start.y());
        return place == FloatPair.of(end.x(), end.y())
                && place == FloatPair.of(next.start.x(), next.start.y())
                && place == FloatPair.of(next.end.x(), next.end.y())
                && FloatPair.of(start.xx(), start.xy()) == FloatPair.of(next.start.xx(), next.start.xy())
                && FloatPair.of(start.yx(), start.yy()) == FloatPair.of(next.start.yx(), next.start.yy());
    }

    Batch extended(long more) {
        return new Batch(first, count + more, birth, interval, start, end);
    }
}
