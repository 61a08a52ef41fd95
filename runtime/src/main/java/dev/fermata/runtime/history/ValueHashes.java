package dev.fermata.runtime.history;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;

/** Hashes a value by its type, so that a field which Fermata adds to one of its records changes no checksum. */
final class ValueHashes {
    private ValueHashes() {}

    /** In Fermata's own records, at any depth, a field at its default counts as nothing. */
    static long of(ValueType type, Value value) {
        return Hashes.of(withoutDefaults(type.core(), value));
    }

    private static Value withoutDefaults(ValueType type, Value value) {
        if (type instanceof RecordType record && value instanceof Fields fields) {
            Fields defaults = ValueTypes.isBuiltIn(record.type()) ? record.blank() : Fields.EMPTY;
            return fields.filter((name, each) -> !each.equals(defaults.get(name)))
                    .map((name, each) -> record.field(name)
                            .map(field -> withoutDefaults(field.type().core(), each))
                            .orElse(each));
        }
        if (type instanceof ListType list && value instanceof Value.Items items) {
            return Value.Items.of(items.items().stream()
                    .map(item -> withoutDefaults(list.item().core(), item)));
        }
        return value;
    }
}
