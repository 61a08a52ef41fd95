package dev.fermata.api;

import java.util.HexFormat;
import java.util.regex.Pattern;

/** An sRGB colour. Each channel goes from 0 to 255, and an alpha of 255 is opaque. */
public record Color(int red, int green, int blue, int alpha) {
    public static final Color WHITE = new Color(255, 255, 255, 255);
    public static final Color BLACK = new Color(0, 0, 0, 255);
    public static final Color CLEAR = new Color(0, 0, 0, 0);

    private static final Pattern HEX = Pattern.compile("#(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    public Color {
        if (((red | green | blue | alpha) & ~0xff) != 0) {
            throw new IllegalArgumentException("a colour's channels go from 0 to 255");
        }
    }

    /** Reads {@code #rgb}, {@code #rrggbb} or {@code #rrggbbaa}. */
    public static Color of(String hex) {
        if (!HEX.matcher(hex).matches()) {
            throw new IllegalArgumentException("expected a colour such as \"#e5484d\", but found \"" + hex + "\"");
        }
        String digits = hex.length() == 4 ? hex.substring(1).replaceAll("\\w", "$0$0") : hex.substring(1);
        int rgba = HexFormat.fromHexDigits(digits.length() == 6 ? digits + "ff" : digits);
        return new Color(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, rgba & 0xff);
    }

    public Color withAlpha(int alpha) {
        return new Color(red, green, blue, alpha);
    }

    /** {@code #rrggbb}, or {@code #rrggbbaa} if the colour isn't opaque. */
    @Override
    public String toString() {
        String digits = HexFormat.of().toHexDigits((red << 24) | (green << 16) | (blue << 8) | alpha);
        return "#" + (alpha == 255 ? digits.substring(0, 6) : digits);
    }
}
