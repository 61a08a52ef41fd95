package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.stream.Stream;

/** A clip's, an action's, a layer's or a tag's name in a field with {@code @Hint(names)}. */
public record HintedName(Hint.Name kind, String name) {
    /** Finds all such names in a checked value, through lists, maps and records. Empty names are skipped. */
    public static Stream<HintedName> in(FieldType field, Value value) {
        return Link.in(field, value).stream()
                .filter(link -> link.kind() == Link.Kind.TEXT && link.hint().names() != Hint.Name.NONE)
                .map(link -> new HintedName(link.hint().names(), link.target()));
    }
}
