package dev.fermata.runtime.scene;

import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fields of a file that a record doesn't have, at any depth. They are taken out on reading and put back on saving. */
final class UnknownFields {
    private UnknownFields() {}

    /** Each under the way to it, in which a list's item goes by its index. The listener gets each one's path. */
    static Fields in(Value value, ValueType type, List<String> path, Consumer<List<String>> listener) {
        Map<String, Value> strays = new TreeMap<>();
        members(value, type).forEach((name, member) -> {
            List<String> way = Stream.concat(path.stream(), Stream.of(name)).toList();
            Optional<Fields> inside = typeOf(type, name).map(known -> in(member, known, way, listener));
            if (inside.isEmpty()) {
                listener.accept(way);
                strays.put(name, member);
            }
            inside.filter(fields -> !fields.isEmpty()).ifPresent(fields -> strays.put(name, fields));
        });
        return Fields.of(strays);
    }

    static Value without(Value value, ValueType type) {
        if (type instanceof ListType list && value instanceof Value.Items items) {
            return Value.Items.of(items.items().stream().map(item -> without(item, list.item())));
        }
        return isRecord(value, type)
                ? AnyType.fieldsOf(value)
                        .filter((name, member) -> typeOf(type, name).isPresent())
                        .map((name, member) ->
                                without(member, typeOf(type, name).orElseThrow()))
                : value;
    }

    static Fields putBack(Fields value, Fields strays, ValueType type) {
        return value.withAll(strays.map((name, stray) -> typeOf(type, name)
                        .map(known -> merged(value.getOr(name, Value.NONE), (Fields) stray, known))
                        .orElse(stray))
                .filter((name, member) ->
                        member != Value.NONE || typeOf(type, name).isEmpty()));
    }

    /** Those of an item that is no longer in its list go with it. */
    private static Value merged(Value value, Fields strays, ValueType type) {
        if (!(type instanceof ListType list)) {
            return putBack(value instanceof Fields fields ? fields : Fields.EMPTY, strays, type);
        }
        return value instanceof Value.Items items
                ? Value.Items.of(IntStream.range(0, items.items().size())
                        .mapToObj(i -> strays.get(String.valueOf(i)) instanceof Fields own
                                ? merged(items.items().get(i), own, list.item())
                                : items.items().get(i)))
                : value;
    }

    private static Fields members(Value value, ValueType type) {
        Map<String, Value> items = new LinkedHashMap<>();
        if (type instanceof ListType && value instanceof Value.Items list) {
            list.items().forEach(item -> items.put(String.valueOf(items.size()), item));
        }
        return isRecord(value, type) ? AnyType.fieldsOf(value) : Fields.of(items);
    }

    /** An object whose only key is a stray {@code "@entity"} has been parsed as a reference. */
    private static boolean isRecord(Value value, ValueType type) {
        return type instanceof RecordType && (value instanceof Fields || value instanceof Value.Ref);
    }

    private static Optional<ValueType> typeOf(ValueType type, String member) {
        return type instanceof ListType list
                ? Optional.of(list.item())
                : ((RecordType) type).field(member).map(FieldType::type);
    }
}
