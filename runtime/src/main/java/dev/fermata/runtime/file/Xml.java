package dev.fermata.runtime.file;

import java.util.stream.Collectors;

/** Escapes text for XML. */
public final class Xml {
    private Xml() {}

    /**
     * Escapes the text of an attribute or an element. Line ends and tabs become character references, or a reader would
     * turn them into spaces. Characters that XML can't hold become U+FFFD.
     */
    public static String escaped(String text) {
        return text.codePoints().mapToObj(Xml::escaped).collect(Collectors.joining());
    }

    private static String escaped(int point) {
        return switch (point) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\n', '\r', '\t' -> "&#" + point + ";";
            default -> Character.toString(isAllowed(point) ? point : 0xfffd);
        };
    }

    private static boolean isAllowed(int point) {
        return point >= ' ' && point != 0xfffe && point != 0xffff && Character.getType(point) != Character.SURROGATE;
    }
}
