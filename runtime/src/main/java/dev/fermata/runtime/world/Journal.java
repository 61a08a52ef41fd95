package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes to a world since the last {@link #flush}, in order. Each follower reads at its own pace. */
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
        private long interest = -1;
        private int next = size;

        private Follower(Listener listener) {
            this.listener = listener;
        }

        /** Says that the listener cares for these types only. It may hear of another now and then. */
        public Follower only(List<ComponentType<?>> wanted) {
            interest = wanted.stream().mapToLong(Journal::bitOf).reduce(0, (a, b) -> a | b);
            return this;
        }

        /** Tells the listener what it hasn't heard yet. */
        public void catchUp() {
            if ((interest & noted) == 0) {
                next = size;
            }
            while (next < size) {
                Entry entry = entries[next++];
                if ((interest & bitOf(entry.type())) != 0) {
                    listener.changed(entry.node(), entry.type(), entry.before(), entry.after(), entry.writer());
                }
            }
        }
    }

    private record Entry(
            EntityNode node,
            ComponentType<?> type,
            @Nullable Record before,
            @Nullable Record after,
            Writer writer) {}

    /** The entities of this many changes fit the processor's nearest caches. */
    private static final int BATCH = 64;

    private final List<Follower> followers = new ArrayList<>();
    private Entry[] entries = new Entry[BATCH];
    private int size;
    /** The bits of the types that are among the entries. */
    private long noted;

    Journal() {}

    /** The listener hears of the changes from now on. */
    public Follower follow(Listener listener) {
        Follower follower = new Follower(listener);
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
        // A new array, since the collector makes each write into an old one dear.
        entries = new Entry[BATCH];
        size = 0;
        noted = 0;
    }

    void note(EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (followers.isEmpty()) {
            return;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        noted |= bitOf(type);
        entries[size] = new Entry(node, type, before, after, writer);
        size++;
    }

    /** Types may share one. */
    private static long bitOf(ComponentType<?> type) {
        return 1L << type.index();
    }
}
