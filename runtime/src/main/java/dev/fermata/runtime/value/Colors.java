package dev.fermata.runtime.value;

import dev.fermata.api.Color;

/** Arithmetic on colours. */
public final class Colors {
    private Colors() {}

    /** Packs a colour with red in the highest byte and alpha in the lowest. */
    public static int toRgba(Color color) {
        return (color.red() << 24) | (color.green() << 16) | (color.blue() << 8) | color.alpha();
    }

    public static Color ofRgba(int rgba) {
        return new Color(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, rgba & 0xff);
    }

    public static Color times(Color color, Color tint) {
        return new Color(
                color.red() * tint.red() / 255,
                color.green() * tint.green() / 255,
                color.blue() * tint.blue() / 255,
                color.alpha() * tint.alpha() / 255);
    }

    /** The share is 0 for the first colour and 1 for the second. Beyond those, each channel stops at its limit. */
    public static Color between(Color from, Color to, double share) {
        return new Color(
                between(from.red(), to.red(), share),
                between(from.green(), to.green(), share),
                between(from.blue(), to.blue(), share),
                between(from.alpha(), to.alpha(), share));
    }

    private static int between(int from, int to, double share) {
        return (int) Math.max(0, Math.min(255, Math.rint(from + (to - from) * share)));
    }
}
