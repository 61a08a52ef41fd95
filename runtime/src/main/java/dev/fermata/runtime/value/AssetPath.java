package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.stream.Stream;

/** A file's path in a field with {@code @Hint(asset)}, or in a {@link Property} of the type file. */
public record AssetPath(Hint.Asset kind, String path) {
    /** Finds all asset paths in a checked value, through lists, maps and records. Empty paths are skipped. */
    public static Stream<AssetPath> in(FieldType field, Value value) {
        return HintedText.in(field, value)
                .filter(text -> text.hint().asset() != Hint.Asset.NONE)
                .map(text -> new AssetPath(text.hint().asset(), text.text()));
    }
}
