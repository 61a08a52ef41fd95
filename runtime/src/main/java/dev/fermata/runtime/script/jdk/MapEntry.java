package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.Watched;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What scripts get in place of a map's own entry. In the frame that made it, it reads and writes that entry. Later it
 * goes by its key, so a straight run and a rewound one take the same path.
 */
public final class MapEntry implements Map.Entry<@Nullable Object, @Nullable Object> {
    /** The names of the values of {@link #state}. */
    public static final List<String> STATE = List.of("$map", "key", "value");

    /** Null once the key has left it. */
    private @Nullable Map<@Nullable Object, @Nullable Object> map;

    private @Nullable Object key;
    private @Nullable Object value;
    private Map.@Nullable Entry<@Nullable Object, @Nullable Object> inner;

    /** One for {@link #restore} to fill. */
    public MapEntry() {}

    private MapEntry(Map<@Nullable Object, @Nullable Object> map, Map.Entry<@Nullable Object, @Nullable Object> inner) {
        this.map = map;
        this.inner = inner;
        key = inner.getKey();
        value = inner.getValue();
    }

    /** An entry that has a state of its own is given as it is. */
    static Map.Entry<@Nullable Object, @Nullable Object> of(
            Map<@Nullable Object, @Nullable Object> map, Map.Entry<@Nullable Object, @Nullable Object> entry) {
        return entry instanceof Watched
                        || entry instanceof MapEntry
                        || entry.getClass() == AbstractMap.SimpleEntry.class
                        || entry.getClass() == AbstractMap.SimpleImmutableEntry.class
                ? entry
                : new MapEntry(map, entry);
    }

    @Override
    public @Nullable Object getKey() {
        return key;
    }

    @Override
    public @Nullable Object getValue() {
        // A TreeMap reuses the entry of a removed key for another.
        if (inner != null && inner.getKey() == key) {
            value = inner.getValue();
        } else if (inner == null) {
            refresh();
        }
        return value;
    }

    @Override
    public @Nullable Object setValue(@Nullable Object newValue) {
        Object old = getValue();
        Map.Entry<@Nullable Object, @Nullable Object> own = inner != null ? inner : find();
        if (own != null) {
            Derived.markContainerOf(map);
            own.setValue(newValue);
        }
        value = newValue;
        return old;
    }

    /** Call this when a frame ends. */
    public void settle() {
        if (inner != null) {
            value = getValue();
            inner = null;
        }
        try {
            refresh();
        } catch (RuntimeException refused) {
            // The key can no longer be compared, so it isn't in the map.
            map = null;
        }
    }

    public @Nullable Object[] state() {
        return new @Nullable Object[] {map, key, value};
    }

    @SuppressWarnings("unchecked") // A heap holds keys and values of any type.
    public void restore(@Nullable Object[] state) {
        map = (Map<@Nullable Object, @Nullable Object>) state[0];
        key = state[1];
        value = state[2];
        inner = null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Map.Entry<?, ?> entry
                && Objects.equals(key, entry.getKey())
                && Objects.equals(getValue(), entry.getValue());
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(key) ^ Objects.hashCode(getValue());
    }

    @Override
    public String toString() {
        return key + "=" + getValue();
    }

    private void refresh() {
        Map<?, ?> owner = map;
        if (owner == null) {
            return;
        }
        Object container = Derived.containerOf(owner);
        value = Barrier.bypassingOverrides(container, () -> {
            if (!owner.containsKey(key)) {
                map = null;
                return value;
            }
            // Reading a map that is in access order would reorder it.
            return container instanceof Map<?, ?> root && OrderedHashMap.isInAccessOrder(root)
                    ? requireNonNull(find()).getValue()
                    : owner.get(key);
        });
    }

    private Map.@Nullable Entry<@Nullable Object, @Nullable Object> find() {
        Map<@Nullable Object, @Nullable Object> owner = map;
        return owner == null
                ? null
                : owner.entrySet().stream()
                        .filter(entry -> entry.getKey() == key)
                        .findFirst()
                        .or(() -> owner.entrySet().stream()
                                .filter(entry -> Objects.equals(entry.getKey(), key))
                                .findFirst())
                        .orElse(null);
    }
}
