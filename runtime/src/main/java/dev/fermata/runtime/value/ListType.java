package dev.fermata.runtime.value;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An array, list, set or queue, as its items in their order. */
public record ListType(Class<?> type, ValueType item) implements ValueType {
    /** The value's items. Throws a {@link BadValue} if it is no list. */
    public static List<Value> itemsOf(Value value) {
        if (Containers.content(value) instanceof Value.Items list) {
            return list.items();
        }
        throw BadValue.expected("a list in [ ]", value);
    }

    /** A list with other items, and the same kind of collection as the given one. */
    public static Value withItems(Value list, List<Value> items) {
        return Containers.markedLike(list, new Value.Items(items));
    }

    @Override
    public Value check(Value value) {
        List<Value> items = itemsOf(value);
        Value[] checked = new Value[items.size()];
        Arrays.setAll(checked, i -> BadValue.under(i, () -> item.check(items.get(i))));
        return Containers.markedLike(value, new Value.Items(List.of(checked)));
    }

    @Override
    public Stream<ValueType> inner() {
        return Stream.of(item);
    }

    @Override
    public Value blank() {
        return Value.Items.EMPTY;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        List<Value> items = new ArrayList<>();
        if (java instanceof Collection<?> collection) {
            collection.forEach(each -> items.add(item.toValue(each, references)));
            return Containers.marked(type, collection, new Value.Items(items));
        }
        for (int i = 0, length = Array.getLength(java); i < length; i++) {
            items.add(item.toValue(Array.get(java, i), references));
        }
        return new Value.Items(items);
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        List<Value> items = itemsOf(value);
        if (!type.isArray()) {
            Collection<@Nullable Object> collection = Containers.collection(type, value, like);
            items.forEach(each -> collection.add(item.toJava(each, null, references)));
            return collection;
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, item.toJava(items.get(i), null, references));
        }
        return array;
    }
}
