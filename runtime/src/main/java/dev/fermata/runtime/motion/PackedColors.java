package dev.fermata.runtime.motion;

import dev.fermata.api.Color;

/** Colours as whole numbers, so that a tween holds them as it holds any number. */
final class PackedColors {
    private PackedColors() {}

    static double pack(Color color) {
        return (color.red() << 24) | (color.green() << 16) | (color.blue() << 8) | color.alpha();
    }

    static Color unpack(double packed) {
        int rgba = (int) packed;
        return new Color(rgba >>> 24, (rgba >> 16) & 0xff, (rgba >> 8) & 0xff, rgba & 0xff);
    }

    /** A transparent end takes the other's hue, so that a fade to white doesn't pass through grey. */
    static double mix(double packedFrom, double packedTo, double share) {
        Color from = unpack(packedFrom);
        Color to = unpack(packedTo);
        Color a = from.alpha() == 0 ? to.withAlpha(0) : from;
        Color b = to.alpha() == 0 ? from.withAlpha(0) : to;
        return pack(new Color(
                channel(a.red(), b.red(), share),
                channel(a.green(), b.green(), share),
                channel(a.blue(), b.blue(), share),
                channel(a.alpha(), b.alpha(), share)));
    }

    private static int channel(int from, int to, double share) {
        return (int) Math.max(0, Math.min(255, Math.rint(from + (to - from) * share)));
    }
}
