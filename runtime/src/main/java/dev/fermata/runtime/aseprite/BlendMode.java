package dev.fermata.runtime.aseprite;

import java.util.List;

/**
 * How a layer's colours mix with those below, in the order of their numbers in a file. The formulas are those of the W3C's
 * Compositing and Blending, with three more.
 */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    static final List<BlendMode> ALL = List.of(values());

    /** Puts the source over the backdrop. The opacity is from 0 to 255. */
    int blend(int backdrop, int source, int opacity) {
        int sourceAlpha = ((source >>> 24) * opacity + 127) / 255;
        if (sourceAlpha == 0) {
            return backdrop;
        }
        if (backdrop >>> 24 == 0 || (this == NORMAL && sourceAlpha == 255)) {
            return (sourceAlpha << 24) | (source & 0xffffff);
        }
        double over = sourceAlpha / 255.0;
        double under = (backdrop >>> 24) / 255.0;
        double alpha = over + under * (1 - over);
        Rgb below = Rgb.of(backdrop);
        Rgb own = Rgb.of(source);
        // Where the backdrop is translucent, that share of the source shows unmixed.
        return own.with(mixed(below, own), (plain, mixed) -> plain + (mixed - plain) * under)
                .with(below, (top, bottom) -> (top * over + bottom * under * (1 - over)) / alpha)
                .argb(alpha);
    }

    private Rgb mixed(Rgb below, Rgb own) {
        return switch (this) {
            case NORMAL -> own;
            case MULTIPLY -> below.with(own, (b, s) -> b * s);
            case SCREEN -> below.with(own, BlendMode::screen);
            case OVERLAY -> own.with(below, BlendMode::hardLight);
            case DARKEN -> below.with(own, Math::min);
            case LIGHTEN -> below.with(own, Math::max);
            case COLOR_DODGE -> below.with(own, (b, s) -> divide(b, 1 - s));
            case COLOR_BURN -> below.with(own, (b, s) -> 1 - divide(1 - b, s));
            case HARD_LIGHT -> below.with(own, BlendMode::hardLight);
            case SOFT_LIGHT -> below.with(own, BlendMode::softLight);
            case DIFFERENCE -> below.with(own, (b, s) -> Math.abs(b - s));
            case EXCLUSION -> below.with(own, (b, s) -> b + s - 2 * b * s);
            case HUE -> own.withSaturation(below.saturation()).withLuminosity(below.luminosity());
            case SATURATION -> below.withSaturation(own.saturation()).withLuminosity(below.luminosity());
            case COLOR -> own.withLuminosity(below.luminosity());
            case LUMINOSITY -> below.withLuminosity(own.luminosity());
            case ADDITION -> below.with(own, (b, s) -> Math.min(1, b + s));
            case SUBTRACT -> below.with(own, (b, s) -> Math.max(0, b - s));
            case DIVIDE -> below.with(own, BlendMode::divide);
        };
    }

    private static double screen(double below, double own) {
        return below + own - below * own;
    }

    private static double hardLight(double below, double own) {
        return own <= 0.5 ? below * 2 * own : screen(below, 2 * own - 1);
    }

    private static double softLight(double below, double own) {
        double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : Math.sqrt(below);
        return below + (2 * own - 1) * (own <= 0.5 ? below * (1 - below) : lifted - below);
    }

    private static double divide(double dividend, double divisor) {
        return dividend == 0 ? 0 : Math.min(1, dividend / divisor);
    }
}
