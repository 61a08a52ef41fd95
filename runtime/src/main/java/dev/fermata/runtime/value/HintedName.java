package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.stream.Stream;

/** A clip's, an action's, a layer's or a tag's name in a field with {@code @Hint(names)}. */
public record HintedName(Hint.Name kind, String name) {
    /** Finds all such names in a checked value, through lists, maps and records. Empty names are skipped. */
    public static Stream<HintedName> in(FieldType field, Value value) {
        return HintedText.in(field, value)
                .filter(text -> text.hint().names() != Hint.Name.NONE)
                .map(text -> new HintedName(text.hint().names(), text.text()));
    }
}
