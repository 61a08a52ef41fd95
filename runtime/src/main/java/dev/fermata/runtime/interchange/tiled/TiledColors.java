package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Color;
import dev.fermata.runtime.interchange.convert.MapNode;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Tiled's colours, which have their alpha first and may lack the {@code #}. */
final class TiledColors {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private TiledColors() {}

    /** Returns nothing if the field isn't set. */
    static Optional<Color> read(MapNode node, String name) {
        String text = node.text(name, "");
        if (text.isEmpty()) {
            return Optional.empty();
        }
        Matcher hex = HEX.matcher(text);
        if (!hex.matches()) {
            throw node.expected(name, "a colour as #RRGGBB or #AARRGGBB", node.value(name));
        }
        return Optional.of(Color.of("#" + hex.group(2) + Objects.requireNonNullElse(hex.group(1), "")));
    }
}
