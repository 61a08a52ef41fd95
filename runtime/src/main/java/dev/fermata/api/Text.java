package dev.fermata.api;

import static java.util.Objects.requireNonNull;

/**
 * Lines of text in the system's sans-serif font, centred vertically on their entity.
 *
 * @param size the font's size in pixels
 * @param align which part of each line is at the entity's x
 * @param order higher is drawn later, so on top; equal orders go as in the hierarchy
 */
public record Text(
        String text,
        @Hint(min = 0) double size,
        Color color,
        Align align,
        boolean bold,
        @Hint(label = "Draw order") int order)
        implements Component {
    /** A place along a line. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    public Text {
        requireNonNull(text, "text");
        requireNonNull(color, "color");
        requireNonNull(align, "align");
        Require.notNegative("size", size);
    }

    /** White, centred and 16 pixels high. */
    public static Text of(String text) {
        return new Text(text, 16, Color.WHITE, Align.CENTER, false, 0);
    }

    public Text withText(String text) {
        return new Text(text, size, color, align, bold, order);
    }

    public Text withSize(double size) {
        return new Text(text, size, color, align, bold, order);
    }

    public Text withColor(Color color) {
        return new Text(text, size, color, align, bold, order);
    }

    public Text withAlign(Align align) {
        return new Text(text, size, color, align, bold, order);
    }

    public Text withBold(boolean bold) {
        return new Text(text, size, color, align, bold, order);
    }

    public Text withOrder(int order) {
        return new Text(text, size, color, align, bold, order);
    }
}
