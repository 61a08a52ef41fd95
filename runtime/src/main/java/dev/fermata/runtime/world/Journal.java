package dev.fermata.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The changes to a world since the last {@link #flush}, in order. Each follower reads at its own pace. A change of a
 * transform is one of the {@link Moves}; any other is a pair of records.
 */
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
        private final Consumer<Moves> moveListener;
        private final Moves cursor = new Moves(moves);
        private long wantedTypes = -1;
        private int next = size;

        private Follower(Listener listener, Consumer<Moves> moveListener) {
            this.listener = listener;
            this.moveListener = moveListener;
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
                cursor.unread = moves.size();
                return;
            }
            while (next < size) {
                Entry entry = entries[next];
                deliverMoves(entry.movesBefore());
                next++;
                if ((wantedTypes & bitOf(entry.type())) != 0) {
                    listener.changed(entry.node(), entry.type(), entry.before(), entry.after(), entry.writer());
                }
            }
            deliverMoves(moves.size());
        }

        private void deliverMoves(int end) {
            if ((wantedTypes & MOVE_BIT) != 0 && cursor.unread < end) {
                cursor.end = end;
                moveListener.accept(cursor);
            }
            cursor.unread = Math.max(cursor.unread, end);
        }
    }

    /** @param movesBefore the size that the lane of moves had, which keeps the two kinds of change in order */
    private record Entry(
            EntityNode node,
            ComponentType<?> type,
            @Nullable Record before,
            @Nullable Record after,
            Writer writer,
            int movesBefore) {}

    private static final long MOVE_BIT = bitOf(Components.TRANSFORM);

    /** The entities touched by this many changes still fit in the processor's cache. */
    private static final int BATCH = 64;

    private final NodeNumbers nodes;
    private final MoveLane moves;
    private final List<Follower> followers = new ArrayList<>();
    private Entry[] entries = new Entry[BATCH];
    private int size;
    private long changeCount;
    private long countAtFlush;
    private long outlineCount;
    /** A bit mask of the component types among the entries. */
    private long presentTypes;

    Journal(NodeNumbers nodes) {
        this.nodes = nodes;
        moves = new MoveLane(nodes);
    }

    /** How many changes the world has had. */
    public long changeCount() {
        return changeCount;
    }

    /** How many of the changes were to the hierarchy, to an entity's name or flags, or added or removed a component. */
    public long outlineCount() {
        return outlineCount;
    }

    /** Adds a listener for the changes that are made from now on, other than moves. */
    public Follower follow(Listener listener) {
        return follow(listener, unwanted -> {});
    }

    /** Adds listeners for the changes that are made from now on. */
    public Follower follow(Listener listener, Consumer<Moves> moveListener) {
        Follower follower = new Follower(listener, moveListener);
        followers.add(follower);
        return follower;
    }

    /** Flushes once a batch has gathered, so that the followers find the changed entities still in the processor's cache. */
    public void flushBatch() {
        if (changeCount - countAtFlush >= BATCH) {
            flush();
        }
    }

    /** Delivers the pending changes to every follower and empties the journal. */
    public void flush() {
        if (changeCount == countAtFlush) {
            return;
        }
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).catchUp();
        }
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).next = 0;
            followers.get(i).cursor.unread = 0;
        }
        if (size > 0) {
            // A new array is cheaper than reuse, because the garbage collector tracks each write into a long-lived one.
            entries = new Entry[BATCH];
        }
        size = 0;
        moves.clear();
        presentTypes = 0;
        countAtFlush = changeCount;
        nodes.recycle();
    }

    /** Returns false if the node's transform is the given one already. */
    boolean appendMove(int number, double x, double y, double rotation, double scaleX, double scaleY, Writer writer) {
        if (followers.isEmpty()) {
            moves.clear();
        }
        if (!moves.append(number, x, y, rotation, scaleX, scaleY, writer)) {
            return false;
        }
        changeCount++;
        presentTypes |= MOVE_BIT;
        return true;
    }

    void append(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        changeCount++;
        if (before == null || after == null || after instanceof TreePosition || after instanceof EntityInfo) {
            outlineCount++;
        }
        if (followers.isEmpty()) {
            moves.clear();
            nodes.recycle();
            return;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        presentTypes |= bitOf(type);
        entries[size] = new Entry(node, type, before, after, writer, moves.size());
        size++;
    }

    /** Returns the type's filter bit. The shift wraps, so types whose indexes are 64 apart share a bit. */
    private static long bitOf(ComponentType<?> type) {
        return 1L << type.index();
    }
}
