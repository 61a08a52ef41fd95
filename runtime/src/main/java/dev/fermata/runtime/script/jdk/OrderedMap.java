package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Enumeration;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Holds the entries of a {@code ConcurrentHashMap}, an {@code IdentityHashMap}, a {@code WeakHashMap} or a
 * {@code Hashtable} in the order of their insertion. Its iterators allow changes to the map, and its keys are never weak.
 */
public final class OrderedMap extends AbstractMap<@Nullable Object, @Nullable Object> {
    /** Compares a key by identity. */
    private record Same(@Nullable Object key) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Same same && same.key == key;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(key);
        }
    }

    /** Its own class tells a capture that it belongs to a map. */
    private static final class Node extends SimpleEntry<@Nullable Object, @Nullable Object> {
        private static final long serialVersionUID = 1;

        Node(@Nullable Object key) {
            super(key, null);
        }
    }

    private final Map<@Nullable Object, Entry<@Nullable Object, @Nullable Object>> entries = new OrderedHashMap<>();
    private final boolean byIdentity;
    private final boolean takesNull;

    /** It behaves as the map that it serves. */
    public OrderedMap(Map<?, ?> served) {
        byIdentity = served instanceof IdentityHashMap<?, ?>;
        takesNull = byIdentity || served instanceof WeakHashMap<?, ?>;
    }

    @Override
    public synchronized int size() {
        return entries.size();
    }

    @Override
    public synchronized boolean containsKey(@Nullable Object key) {
        return entries.containsKey(lookup(key));
    }

    @Override
    public synchronized @Nullable Object get(@Nullable Object key) {
        Entry<?, ?> entry = entries.get(lookup(key));
        return entry == null ? null : entry.getValue();
    }

    @Override
    public synchronized @Nullable Object put(@Nullable Object key, @Nullable Object value) {
        Object checked = takesNull ? value : requireNonNull(value);
        return entries.computeIfAbsent(lookup(key), unused -> new Node(key)).setValue(checked);
    }

    @Override
    public synchronized @Nullable Object remove(@Nullable Object key) {
        Entry<?, ?> entry = entries.remove(lookup(key));
        return entry == null ? null : entry.getValue();
    }

    @Override
    public synchronized void clear() {
        entries.clear();
    }

    @Override
    public boolean containsValue(@Nullable Object value) {
        return byIdentity ? values().stream().anyMatch(each -> each == value) : super.containsValue(value);
    }

    /** A subclass of the served map is serialised as itself, and so needs these two. */
    public void writeObject(ObjectOutputStream out) throws IOException {
        out.writeInt(size());
        for (Entry<?, ?> entry : snapshot()) {
            out.writeObject(entry.getKey());
            out.writeObject(entry.getValue());
        }
    }

    public void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        for (int left = in.readInt(); left > 0; left--) {
            put(in.readObject(), in.readObject());
        }
    }

    /** Puts the pairs that it is given. */
    public BiConsumer<@Nullable Object, @Nullable Object> filler() {
        return this::put;
    }

    public Enumeration<@Nullable Object> keys() {
        return Collections.enumeration(keySet());
    }

    public Enumeration<@Nullable Object> elements() {
        return Collections.enumeration(values());
    }

    @Override
    public Set<@Nullable Object> keySet() {
        return new View<>(Entry::getKey) {
            @Override
            public boolean contains(@Nullable Object key) {
                return containsKey(key);
            }

            @Override
            public boolean remove(@Nullable Object key) {
                boolean had = containsKey(key);
                OrderedMap.this.remove(key);
                return had;
            }
        };
    }

    @Override
    public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
        return new View<>(entry -> entry);
    }

    private @Nullable Object lookup(@Nullable Object key) {
        return byIdentity ? new Same(key) : takesNull ? key : requireNonNull(key);
    }

    private synchronized List<Entry<@Nullable Object, @Nullable Object>> snapshot() {
        return List.copyOf(entries.values());
    }

    private class View<T extends @Nullable Object> extends AbstractSet<T> {
        private final Function<Entry<@Nullable Object, @Nullable Object>, T> part;

        View(Function<Entry<@Nullable Object, @Nullable Object>, T> part) {
            this.part = part;
        }

        @Override
        public int size() {
            return OrderedMap.this.size();
        }

        /** It passes over entries that are removed meanwhile, and doesn't see new ones. */
        @Override
        public Iterator<T> iterator() {
            Iterator<Entry<@Nullable Object, @Nullable Object>> present = snapshot().stream()
                    .filter(entry -> containsKey(entry.getKey()))
                    .iterator();
            return new Iterator<>() {
                private @Nullable Entry<?, ?> last;

                @Override
                public boolean hasNext() {
                    return present.hasNext();
                }

                @Override
                public T next() {
                    Entry<@Nullable Object, @Nullable Object> entry = present.next();
                    last = entry;
                    return part.apply(entry);
                }

                @Override
                public void remove() {
                    if (last == null) {
                        throw new IllegalStateException();
                    }
                    OrderedMap.this.remove(last.getKey());
                    last = null;
                }
            };
        }
    }
}
