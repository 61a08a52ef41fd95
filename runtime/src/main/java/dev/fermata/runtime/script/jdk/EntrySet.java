package dev.fermata.runtime.script.jdk;

import dev.fermata.runtime.script.track.Watched;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of a map, each as a {@link MapEntry}, which a script may keep. */
public final class EntrySet extends AbstractSet<Map.Entry<@Nullable Object, @Nullable Object>> {
    private final Map<@Nullable Object, @Nullable Object> map;
    private final Set<Map.Entry<@Nullable Object, @Nullable Object>> inner;

    private EntrySet(
            Map<@Nullable Object, @Nullable Object> map, Set<Map.Entry<@Nullable Object, @Nullable Object>> inner) {
        this.map = map;
        this.inner = inner;
    }

    @Replaces(Map.class)
    public static Set<?> entrySet(Map<@Nullable Object, @Nullable Object> map) {
        Set<Map.Entry<@Nullable Object, @Nullable Object>> own = map.entrySet();
        return own instanceof Watched || own instanceof Derived ? own : new EntrySet(map, own);
    }

    @Override
    public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
        Iterator<Map.Entry<@Nullable Object, @Nullable Object>> entries = inner.iterator();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return entries.hasNext();
            }

            @Override
            public Map.Entry<@Nullable Object, @Nullable Object> next() {
                return MapEntry.of(map, entries.next());
            }

            @Override
            public void remove() {
                entries.remove();
            }
        };
    }

    @Override
    public Stream<Map.Entry<@Nullable Object, @Nullable Object>> stream() {
        return inner.stream().map(entry -> MapEntry.of(map, entry));
    }

    @Override
    public int size() {
        return inner.size();
    }

    @Override
    public boolean contains(@Nullable Object entry) {
        return inner.contains(entry);
    }

    @Override
    public boolean remove(@Nullable Object entry) {
        return inner.remove(entry);
    }

    @Override
    public void clear() {
        inner.clear();
    }
}
