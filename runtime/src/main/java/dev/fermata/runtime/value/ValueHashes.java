package dev.fermata.runtime.value;

/** Hashes a value by its type, so that a field which Fermata adds to one of its records changes no checksum. */
public final class ValueHashes {
    private ValueHashes() {}

    /** In Fermata's own records, at any depth, a field at its default counts as nothing. */
    public static long of(ValueType type, Value value) {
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
