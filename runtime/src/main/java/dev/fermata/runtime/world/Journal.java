package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The changes to a world since the last {@link #flush}, in order. Each follower reads at its own pace.
 *
 * <p>Entries are parallel arrays, so that a write allocates nothing.
 */
public final class Journal {
    /** Hears of each change once. It must not change the world. */
    public interface Listener {
        /** A null {@code before} is an addition, and a null {@code after} a removal. */
        void changed(
                EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer);
    }

    /** A listener's place in the journal. */
    public final class Follower {
        private final Listener listener;
        private final long interest;
        private int next = size;

        private Follower(Listener listener, long interest) {
            this.listener = listener;
            this.interest = interest;
        }

        /** Tells the listener what it hasn't heard yet. */
        public void catchUp() {
            if ((interest & noted) == 0) {
                next = size;
            }
            while (next < size) {
                int i = next++;
                listener.changed(nodes[i], types[i], befores[i], afters[i], writers[i]);
            }
        }
    }

    private static final int FIRST_CAPACITY = 256;
    private static final int BATCH = 128;

    private final List<Follower> followers = new ArrayList<>();
    private EntityNode[] nodes = new EntityNode[FIRST_CAPACITY];
    private ComponentType<?>[] types = new ComponentType<?>[FIRST_CAPACITY];
    private @Nullable Record[] befores = new Record[FIRST_CAPACITY];
    private @Nullable Record[] afters = new Record[FIRST_CAPACITY];
    private Writer[] writers = new Writer[FIRST_CAPACITY];
    private int size;

    /** A bit for each type that is among the entries. Types may share one. */
    private long noted;

    Journal() {}

    /** The listener hears of the changes from now on. */
    public Follower follow(Listener listener) {
        return follow(listener, -1);
    }

    /** For a listener that cares for these types only. It may hear of others too, but is spared a journal without any. */
    public Follower follow(List<ComponentType<?>> wanted, Listener listener) {
        return follow(
                listener, wanted.stream().mapToLong(type -> 1L << type.index()).reduce(0, (a, b) -> a | b));
    }

    private Follower follow(Listener listener, long interest) {
        Follower follower = new Follower(listener, interest);
        followers.add(follower);
        return follower;
    }

    /** Flushes once a batch has gathered, so that the followers find the changed entities still in the processor's cache. */
    public void flushBatch() {
        if (size >= BATCH) {
            flush();
        }
    }

    /** Brings every follower up to date and starts afresh. */
    public void flush() {
        if (size == 0) {
            return;
        }
        for (Follower follower : followers) {
            follower.catchUp();
        }
        for (Follower follower : followers) {
            follower.next = 0;
        }
        Arrays.fill(nodes, 0, size, null);
        Arrays.fill(befores, 0, size, null);
        Arrays.fill(afters, 0, size, null);
        size = 0;
        noted = 0;
    }

    void note(EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (followers.isEmpty()) {
            return;
        }
        if (size == nodes.length) {
            grow();
        }
        noted |= 1L << type.index();
        nodes[size] = node;
        types[size] = type;
        writers[size] = writer;
        befores[size] = before;
        afters[size] = after;
        size++;
    }

    private void grow() {
        nodes = Arrays.copyOf(nodes, 2 * size);
        types = Arrays.copyOf(types, 2 * size);
        befores = Arrays.copyOf(befores, 2 * size);
        afters = Arrays.copyOf(afters, 2 * size);
        writers = Arrays.copyOf(writers, 2 * size);
    }
}
