package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.stream.Stream;

/** A text in a value, with the hint of the field that it is in. */
record HintedText(Hint hint, String text) {
    /** A file property has no field of its own, so the annotation on this constant supplies its hint. */
    @Hint(asset = Hint.Asset.FILE)
    private static final Hint ANY_FILE = FieldType.hintOn(HintedText.class, "ANY_FILE");

    /** Finds the texts that aren't empty in a checked value, and the paths of its file properties. */
    static Stream<HintedText> in(FieldType field, Value value) {
        return in(field.type(), field.hint(), value).filter(found -> !found.text.isEmpty());
    }

    private static Stream<HintedText> in(ValueType declared, Hint hint, Value value) {
        ValueType type = declared.core();
        if (value == Value.NONE) {
            return Stream.empty();
        }
        if (type instanceof ListType list) {
            return ListType.itemsOf(value).stream().flatMap(item -> in(list.item(), hint, item));
        }
        if (type instanceof MapType map) {
            return ListType.itemsOf(value).stream()
                    .flatMap(
                            pair -> in(map.value(), hint, ListType.itemsOf(pair).get(1)));
        }
        if (type instanceof RecordType record && value instanceof Fields fields) {
            return record.fields().stream().flatMap(field -> in(field, fields.getOr(field.name(), Value.NONE)));
        }
        if (type instanceof ChoiceType choice && value instanceof Fields fields) {
            return in(choice.chosen(value), hint, fields.value(0));
        }
        if (type instanceof AnyType) {
            return Property.allIn(value)
                    .filter(property -> property.kind() == Property.Kind.FILE)
                    .map(property -> new HintedText(ANY_FILE, property.text()));
        }
        return type instanceof TextType && value instanceof Value.Str text
                ? Stream.of(new HintedText(hint, text.value()))
                : Stream.empty();
    }
}
