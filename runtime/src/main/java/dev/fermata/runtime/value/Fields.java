package dev.fermata.runtime.value;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Values by name, in the order in which they were added. Order doesn't count for equality. Look-up is linear. */
public final class Fields implements Value {
    public static final Fields EMPTY = new Fields(new String[0], new Value[0]);

    /** Up to this many names, searching for each is quicker than hashing them. */
    private static final int FEW = 32;

    private final String[] names;
    private final Value[] values;

    /** Keeps the arrays without copying them, so the caller must not change them afterwards. */
    Fields(String[] names, Value[] values) {
        this.names = names;
        this.values = values;
    }

    public static Fields of(String name, Value value) {
        return new Fields(new String[] {name}, new Value[] {value});
    }

    public static Fields of(Map<String, ? extends Value> map) {
        Fields fields = new Fields(new String[map.size()], new Value[map.size()]);
        int next = 0;
        for (Map.Entry<String, ? extends Value> each : map.entrySet()) {
            fields.names[next] = each.getKey();
            fields.values[next++] = each.getValue();
        }
        return fields;
    }

    /** Pairs each name with the value at the same index. The names must be distinct. */
    public static Fields of(List<String> names, List<Value> values) {
        return new Fields(names.toArray(String[]::new), values.toArray(Value[]::new));
    }

    public int size() {
        return names.length;
    }

    public boolean isEmpty() {
        return names.length == 0;
    }

    public List<String> names() {
        return Collections.unmodifiableList(Arrays.asList(names));
    }

    public String name(int index) {
        return names[index];
    }

    public Value value(int index) {
        return values[index];
    }

    public @Nullable Value get(String name) {
        int index = indexOf(name);
        return index < 0 ? null : values[index];
    }

    public Value getOr(String name, Value fallback) {
        return Objects.requireNonNullElse(get(name), fallback);
    }

    /** The object under this name, or an empty one if something else or nothing is there. */
    public Fields fields(String name) {
        return get(name) instanceof Fields inner ? inner : EMPTY;
    }

    /** A copy with the name set, or without it if the value is null. */
    public Fields with(String name, @Nullable Value value) {
        int index = indexOf(name);
        if (value == null) {
            return index < 0 ? this : filter((each, unused) -> !each.equals(name));
        }
        if (index >= 0) {
            Value[] changed = new Value[size()];
            System.arraycopy(values, 0, changed, 0, size());
            changed[index] = value;
            return new Fields(names, changed);
        }
        Fields longer = resized(size() + 1);
        longer.names[size()] = name;
        longer.values[size()] = value;
        return longer;
    }

    public Fields withAll(Fields others) {
        if (others.size() > FEW) {
            Map<String, Value> both = new LinkedHashMap<>();
            forEach(both::put);
            others.forEach(both::put);
            return of(both);
        }
        Fields all = this;
        for (int i = 0; i < others.size(); i++) {
            all = all.with(others.names[i], others.values[i]);
        }
        return all;
    }

    public Fields filter(BiPredicate<String, Value> keep) {
        if (isEmpty()) {
            return this;
        }
        String[] keptNames = new String[size()];
        Value[] keptValues = new Value[size()];
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            if (keep.test(names[i], values[i])) {
                keptNames[kept] = names[i];
                keptValues[kept++] = values[i];
            }
        }
        return kept == size() ? this : new Fields(keptNames, keptValues).resized(kept);
    }

    public Fields map(BiFunction<String, Value, Value> change) {
        Value[] changed = new Value[size()];
        for (int i = 0; i < changed.length; i++) {
            changed[i] = change.apply(names[i], values[i]);
        }
        return new Fields(names, changed);
    }

    public void forEach(BiConsumer<String, Value> action) {
        for (int i = 0; i < size(); i++) {
            action.accept(names[i], values[i]);
        }
    }

    /** A copy sorted by name. */
    public Fields sorted() {
        for (int i = 1; i < size(); i++) {
            if (names[i - 1].compareTo(names[i]) > 0) {
                Map<String, Value> sorted = new TreeMap<>();
                forEach(sorted::put);
                return of(sorted);
            }
        }
        return this;
    }

    /** Whether both have the same names in the same order. */
    public boolean linesUpWith(Fields other) {
        return Arrays.equals(names, other.names);
    }

    /** A copy that is cut off or padded with nulls. {@link Arrays#copyOf} is slow until the optimising compiler has run. */
    Fields resized(int size) {
        Fields copy = new Fields(new String[size], new Value[size]);
        System.arraycopy(names, 0, copy.names, 0, Math.min(size, size()));
        System.arraycopy(values, 0, copy.values, 0, Math.min(size, size()));
        return copy;
    }

    private int indexOf(String name) {
        // Strings cache their hashes, so comparing those first rejects most names quickly.
        int hash = name.hashCode();
        for (int i = 0; i < names.length; i++) {
            if (names[i].hashCode() == hash && names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        if (!(object instanceof Fields other) || other.size() != size()) {
            return false;
        }
        if (linesUpWith(other)) {
            return Arrays.equals(values, other.values);
        }
        return sorted().linesUpWith(other.sorted()) && Arrays.equals(sorted().values, other.sorted().values);
    }

    @Override
    public int hashCode() {
        return IntStream.range(0, size())
                .map(i -> names[i].hashCode() ^ values[i].hashCode())
                .sum();
    }

    @Override
    public String toString() {
        return JsonWriter.line(this);
    }

    /** Builds one object after another. Those in a row that have the same names share them. */
    public static final class Builder {
        private Fields buffer = EMPTY.resized(FEW);
        private String[] lastNames = EMPTY.names;
        private int size;

        /** Adds a value, or replaces the one that has this name. */
        public Builder put(String name, Value value) {
            int index = 0;
            while (index < size
                    && !(buffer.names[index].hashCode() == name.hashCode() && buffer.names[index].equals(name))) {
                index++;
            }
            if (index == buffer.size()) {
                buffer = buffer.resized(2 * index);
            }
            buffer.names[index] = name;
            buffer.values[index] = value;
            size = Math.max(size, index + 1);
            return this;
        }

        /** Returns what has been put, and starts a new object. */
        public Fields build() {
            Fields built = buffer.resized(size);
            size = 0;
            if (!Arrays.equals(lastNames, built.names)) {
                lastNames = built.names;
            }
            return new Fields(lastNames, built.values);
        }
    }
}
