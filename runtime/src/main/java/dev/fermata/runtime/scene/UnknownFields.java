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
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Handles the fields in a file that a record doesn't have, at any depth. They are removed on reading and restored on
 * saving.
 */
final class UnknownFields {
    private UnknownFields() {}

    /**
     * Collects the unknown fields, nested as in the file, with list items keyed by index. The listener gets each one's
     * path, and the record that lacks it.
     */
    static Fields collect(
            Value value, ValueType type, List<String> path, BiConsumer<List<String>, RecordType> listener) {
        Map<String, Value> unknown = new TreeMap<>();
        members(value, type).forEach((name, member) -> {
            List<String> memberPath =
                    Stream.concat(path.stream(), Stream.of(name)).toList();
            Optional<Fields> inside = typeOf(type, name).map(known -> collect(member, known, memberPath, listener));
            if (inside.isEmpty()) {
                listener.accept(memberPath, (RecordType) type);
                unknown.put(name, member);
            }
            inside.filter(fields -> !fields.isEmpty()).ifPresent(fields -> unknown.put(name, fields));
        });
        return Fields.of(unknown);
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

    static Fields restore(Fields value, Fields unknown, ValueType type) {
        if (unknown.isEmpty()) {
            return value;
        }
        return value.withAll(unknown.map((name, kept) -> typeOf(type, name)
                        .map(known -> merged(value.getOr(name, Value.NONE), (Fields) kept, known))
                        .orElse(kept))
                .filter((name, member) ->
                        member != Value.NONE || typeOf(type, name).isEmpty()));
    }

    /** Merges unknown fields into a value. Those of a list item that no longer exists are dropped. */
    private static Value merged(Value value, Fields unknown, ValueType type) {
        if (!(type instanceof ListType list)) {
            return restore(value instanceof Fields fields ? fields : Fields.EMPTY, unknown, type);
        }
        return value instanceof Value.Items items
                ? Value.Items.of(IntStream.range(0, items.items().size())
                        .mapToObj(i -> unknown.get(String.valueOf(i)) instanceof Fields own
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

    /** An object whose only key is an unknown {@code "@entity"} has been parsed as a reference. */
    private static boolean isRecord(Value value, ValueType type) {
        return type instanceof RecordType && (value instanceof Fields || value instanceof Value.Ref);
    }

    private static Optional<ValueType> typeOf(ValueType type, String member) {
        return type instanceof ListType list
                ? Optional.of(list.item())
                : ((RecordType) type).field(member).map(FieldType::type);
    }
}
