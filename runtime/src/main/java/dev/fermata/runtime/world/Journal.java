package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes to a world since the last {@link #flush}, in order. Each follower reads at its own pace. */
public final class Journal {
    /** Receives each change once. It must not change the world. */
    public interface Listener {
        /** A null {@code before} is an addition, and a null {@code after} a removal. */
        void changed(
                EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer);
    }

    /** A listener together with its read position in the journal. */
    public final class Follower {
        private final Listener listener;
        private long wantedTypes = -1;
        private int next = size;

        private Follower(Listener listener) {
            this.listener = listener;
        }

        /** Limits the listener to these types. Types can share a filter bit, so it may still receive others. */
        public Follower only(List<ComponentType<?>> wanted) {
            wantedTypes = wanted.stream().mapToLong(Journal::bitOf).reduce(0, (a, b) -> a | b);
            return this;
        }

        /** Delivers the changes that the listener has not received yet. */
        public void catchUp() {
            if ((wantedTypes & presentTypes) == 0) {
                next = size;
            }
            while (next < size) {
                Entry entry = entries[next++];
                if ((wantedTypes & bitOf(entry.type())) != 0) {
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

    /** The entities touched by this many changes still fit in the processor's cache. */
    private static final int BATCH = 64;

    private final List<Follower> followers = new ArrayList<>();
    private Entry[] entries = new Entry[BATCH];
    private int size;
    private long changeCount;
    private long outlineCount;
    /** A bit mask of the component types among the entries. */
    private long presentTypes;

    Journal() {}

    /** How many changes the world has had. */
    public long changeCount() {
        return changeCount;
    }

    /** How many of the changes were to the hierarchy, to an entity's name or flags, or added or removed a component. */
    public long outlineCount() {
        return outlineCount;
    }

    /** Adds a listener for the changes made from now on. */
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

    /** Delivers the pending changes to every follower and empties the journal. */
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
        // A new array is cheaper than reuse, because the garbage collector tracks each write into a long-lived one.
        entries = new Entry[BATCH];
        size = 0;
        presentTypes = 0;
    }

    void append(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        changeCount++;
        if (before == null || after == null || after instanceof TreePosition || after instanceof EntityInfo) {
            outlineCount++;
        }
        if (followers.isEmpty()) {
            return;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        presentTypes |= bitOf(type);
        entries[size] = new Entry(node, type, before, after, writer);
        size++;
    }

    /** Returns the type's filter bit. The shift wraps, so types whose indexes are 64 apart share a bit. */
    private static long bitOf(ComponentType<?> type) {
        return 1L << type.index();
    }
}
