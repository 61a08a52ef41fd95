package dev.fermata.runtime.script.track;

import dev.fermata.runtime.value.Hashes;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Where the scripts on this thread get the choices that Java leaves open: unseeded randomness and identity hashes. */
public final class ScriptContext {
    private static final ThreadLocal<@Nullable ScriptContext> CURRENT = new ThreadLocal<>();

    private final RandomGenerator random;
    private final Runnable quit;
    private long hashSeed;

    /** The scripts' calls of {@code System.exit} run {@code quit}. */
    public ScriptContext(RandomGenerator random, Runnable quit) {
        this.random = random;
        this.quit = quit;
    }

    /** Ends the game that runs on this thread, and says whether there is one. */
    public static boolean quit() {
        ScriptContext context = CURRENT.get();
        if (context != null) {
            context.quit.run();
        }
        return context != null;
    }

    /** A thread that a script has started gets true randomness. */
    public static RandomGenerator random() {
        ScriptContext context = CURRENT.get();
        return context == null ? ThreadLocalRandom.current() : context.random;
    }

    /** Never 0. */
    static int nextIdentityHash() {
        ScriptContext context = CURRENT.get();
        long bits = context == null ? ThreadLocalRandom.current().nextLong() : Hashes.mix(++context.hashSeed);
        return Math.max(1, (int) (bits >>> 33));
    }

    /** Identity hashes start anew from each frame's number, so their counter needs no place in the history. */
    public void beginFrame(long frame) {
        hashSeed = frame << Integer.SIZE;
    }

    public void run(Runnable work) {
        ScriptContext outer = CURRENT.get();
        CURRENT.set(this);
        try {
            work.run();
        } finally {
            CURRENT.set(outer);
        }
    }
}
