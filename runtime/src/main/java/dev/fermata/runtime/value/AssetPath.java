package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.stream.Stream;

/** A file's path in a field with {@code @Hint(asset)}. */
public record AssetPath(Hint.Asset kind, String path) {
    /** Finds all asset paths in a checked value, through lists, maps and records. Empty paths are skipped. */
    public static Stream<AssetPath> in(FieldType field, Value value) {
        return in(field.type(), field.hint().asset(), value);
    }

    private static Stream<AssetPath> in(ValueType declared, Hint.Asset kind, Value value) {
        ValueType type = declared.core();
        if (value == Value.NONE) {
            return Stream.empty();
        }
        if (type instanceof ListType list) {
            return ListType.itemsOf(value).stream().flatMap(item -> in(list.item(), kind, item));
        }
        if (type instanceof MapType map) {
            return ListType.itemsOf(value).stream()
                    .flatMap(
                            pair -> in(map.value(), kind, ListType.itemsOf(pair).get(1)));
        }
        if (type instanceof RecordType record && value instanceof Fields fields) {
            return record.fields().stream().flatMap(field -> in(field, fields.getOr(field.name(), Value.NONE)));
        }
        if (type instanceof ChoiceType choice && value instanceof Fields fields) {
            return in(choice.chosen(value), kind, fields.value(0));
        }
        return type instanceof TextType
                        && kind != Hint.Asset.NONE
                        && value instanceof Value.Str text
                        && !text.value().isEmpty()
                ? Stream.of(new AssetPath(kind, text.value()))
                : Stream.empty();
    }
}
