package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Color;
import dev.fermata.runtime.interchange.convert.Node;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tiled's colours, which have their alpha first and may lack the {@code #}. */
final class Colors {
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{2})?(\\p{XDigit}{6})");

    private Colors() {}

    /** Empty if it isn't set. */
    static Optional<Color> read(Node node, String name) {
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
