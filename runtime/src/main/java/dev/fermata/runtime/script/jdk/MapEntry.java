package dev.fermata.runtime.script.jdk;

import java.util.AbstractMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in, after a rewind, for an entry that a script has kept of a map. It goes by its key, so it outlasts a refill. */
public final class MapEntry extends AbstractMap.SimpleEntry<@Nullable Object, @Nullable Object> {
    private static final long serialVersionUID = 1;

    /** Null if the entry had already left its map. */
    private final transient @Nullable Map<@Nullable Object, @Nullable Object> map;

    public MapEntry(@Nullable Map<@Nullable Object, @Nullable Object> map, @Nullable Object key) {
        super(key, null);
        this.map = map;
    }

    public @Nullable Map<@Nullable Object, @Nullable Object> map() {
        return map;
    }

    public void restore(@Nullable Object value) {
        super.setValue(value);
    }

    @Override
    public @Nullable Object getValue() {
        // Reading a map that is in access order would reorder it.
        if (map != null && map.containsKey(getKey()) && !OrderedHashMap.isInAccessOrder(map)) {
            super.setValue(map.get(getKey()));
        }
        return super.getValue();
    }

    @Override
    public @Nullable Object setValue(@Nullable Object value) {
        Object old = getValue();
        if (map != null) {
            map.replace(getKey(), value);
        }
        super.setValue(value);
        return old;
    }
}
