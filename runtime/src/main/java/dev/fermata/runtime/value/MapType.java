package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map, as a list of {@code [key, value]} pairs in its order. With text keys, an object is read too. */
public record MapType(Class<?> type, ValueType key, ValueType value) implements ValueType {
    @Override
    public Value check(Value given) {
        List<Value> pairs = new ArrayList<>();
        if (Containers.content(given) instanceof Fields fields) {
            fields.forEach((name, each) ->
                    pairs.add(BadValue.under(name, () -> checkPair(pair(Value.of(name), each)))));
        } else {
            ListType.itemsOf(given).forEach(each -> pairs.add(BadValue.under(pairs.size(), () -> checkPair(each))));
        }
        return Containers.markedLike(given, new Value.Items(pairs));
    }

    private Value checkPair(Value pair) {
        List<Value> both = ListType.itemsOf(pair);
        if (both.size() != 2) {
            throw BadValue.expected("a pair [key, value]", pair);
        }
        return pair(key.check(both.get(0)), value.check(both.get(1)));
    }

    @Override
    public Stream<ValueType> inner() {
        return Stream.of(key, value);
    }

    @Override
    public Value blank() {
        return Value.Items.EMPTY;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        Map<?, ?> map = (Map<?, ?>) requireNonNull(java);
        Value pairs = Value.Items.of(map.entrySet().stream()
                .map(entry ->
                        pair(key.toValue(entry.getKey(), references), value.toValue(entry.getValue(), references))));
        return Containers.marked(type, map, pairs);
    }

    @Override
    public Object toJava(Value given, @Nullable Object like, References references) {
        Map<@Nullable Object, @Nullable Object> map = Containers.map(type, given, like);
        for (Value pair : ListType.itemsOf(given)) {
            List<Value> both = ListType.itemsOf(pair);
            map.put(key.toJava(both.get(0), null, references), value.toJava(both.get(1), null, references));
        }
        return map;
    }

    private static Value pair(Value key, Value value) {
        return new Value.Items(List.of(key, value));
    }
}
