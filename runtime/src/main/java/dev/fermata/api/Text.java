package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * Lines of text, which look and measure the same on every machine.
 *
 * @param font a TTF or OTF file, relative to the project; empty for Fermata's own font
 * @param size the font's size in pixels
 * @param align which part of each line is at the entity's x
 * @param verticalAlign which part of all the lines is at the entity's y
 * @param bold applies to Fermata's own font; another font has a file for each weight
 * @param wrap the width in pixels at which a line is broken, after a space or a hyphen if it has one; 0 for none
 * @param lineHeight the distance between lines, in font sizes
 * @param outline the colour around the letters, which fades with their own
 * @param outlineWidth how many pixels the outline reaches beyond the letters
 * @param order higher is drawn later, so on top; equal orders go as in the hierarchy
 */
public record Text(
        String text,
        @Hint(asset = Hint.Asset.FONT) String font,
        @Hint(min = 0) double size,
        Color color,
        Align align,
        @Hint(label = "Vertical") VerticalAlign verticalAlign,
        @Hint(when = "font=") boolean bold,
        @Hint(label = "Wrap at", unit = "px", min = 0) double wrap,
        @Hint(min = 0) double lineHeight,
        Color outline,
        @Hint(min = 0) double outlineWidth,
        @Hint(label = "Draw order") int order)
        implements Component {
    /** A place along a line. */
    public enum Align {
        LEFT,
        CENTER,
        RIGHT
    }

    /** A place between the first line and the last. */
    public enum VerticalAlign {
        TOP,
        MIDDLE,
        BOTTOM
    }

    public Text {
        requireNonNull(text, "text");
        requireNonNull(font, "font");
        requireNonNull(color, "color");
        requireNonNull(align, "align");
        requireNonNull(verticalAlign, "verticalAlign");
        requireNonNull(outline, "outline");
        Require.notNegative("size", size);
        Require.notNegative("wrap", wrap);
        Require.notNegative("lineHeight", lineHeight);
        Require.notNegative("outlineWidth", outlineWidth);
    }

    /** White, centred and 16 pixels high. */
    public static Text of(String text) {
        return new Text(
                text, "", 16, Color.WHITE, Align.CENTER, VerticalAlign.MIDDLE, false, 0, 1.25, Color.BLACK, 0, 0);
    }

    public Text withText(String text) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withFont(String font) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withSize(double size) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withColor(Color color) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withAlign(Align align) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withVerticalAlign(VerticalAlign verticalAlign) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withBold(boolean bold) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withWrap(double wrap) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withLineHeight(double lineHeight) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withOutline(Color outline, double outlineWidth) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }

    public Text withOrder(int order) {
        return new Text(
                text, font, size, color, align, verticalAlign, bold, wrap, lineHeight, outline, outlineWidth, order);
    }
}
