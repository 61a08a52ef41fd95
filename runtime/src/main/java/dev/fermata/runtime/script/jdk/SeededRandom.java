package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.ScriptContext;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** {@code java.util.Random} with its state in the open. It follows the algorithm that {@code Random} documents. */
public class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 0xB;
    private static final int STATE_BITS = 48;

    // These have no initialisers, because the superclass's constructor has already called setSeed.
    private long state;
    private @Nullable Double spareGaussian;

    public SeededRandom() {
        super(ScriptContext.random().nextLong());
    }

    public SeededRandom(long seed) {
        super(seed);
    }

    @Override
    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & ((1L << STATE_BITS) - 1);
        spareGaussian = null;
    }

    @Override
    protected synchronized int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & ((1L << STATE_BITS) - 1);
        return (int) (state >>> (STATE_BITS - bits));
    }

    /** The polar method, which makes two numbers at a time. */
    @Override
    public synchronized double nextGaussian() {
        Double spare = spareGaussian;
        spareGaussian = null;
        while (spare == null) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double squared = x * x + y * y;
            if (squared < 1 && squared != 0) {
                double factor = StrictMath.sqrt(-2 * StrictMath.log(squared) / squared);
                spareGaussian = y * factor;
                spare = x * factor;
            }
        }
        return spare;
    }

    /** Static, so that it can't clash with a method of a user's subclass. */
    public static @Nullable Object[] stateOf(SeededRandom random) {
        return new @Nullable Object[] {random.state, random.spareGaussian};
    }

    public static void restore(SeededRandom random, @Nullable Object[] saved) {
        random.state = (Long) requireNonNull(saved[0]);
        random.spareGaussian = (Double) saved[1];
    }

    static SeededRandom copyOf(Random plain) throws IOException {
        ByteBuffer fields = serialisedFields(plain);
        boolean hasSpare = fields.get() != 0;
        double spare = fields.getDouble();
        SeededRandom copy = new SeededRandom(fields.getLong() ^ MULTIPLIER);
        copy.spareGaussian = hasSpare ? spare : null;
        return copy;
    }

    private Object writeReplace() throws IOException, ClassNotFoundException {
        Random plain = new Random(state ^ MULTIPLIER);
        Double spare = spareGaussian;
        if (spare == null) {
            return plain;
        }
        byte[] bytes = serialisedFields(plain).put((byte) 1).putDouble(spare).array();
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return in.readObject();
        }
    }

    /** A {@code Random}'s state is in reach only when it is serialised. Its three fields end the stream, but for one mark. */
    private static ByteBuffer serialisedFields(Random plain) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(plain);
        }
        return ByteBuffer.wrap(bytes.toByteArray()).position(bytes.size() - (1 + Double.BYTES + Long.BYTES + 1));
    }
}
