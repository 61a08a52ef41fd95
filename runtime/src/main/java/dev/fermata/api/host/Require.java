package dev.fermata.api.host;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import java.math.BigDecimal;

/** The checks of components' constructors. A message starts with its field's name, so that a path can go before it. */
public final class Require {
    private Require() {}

    public static void finite(String field, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(field + " must be a finite number, not " + value);
        }
    }

    public static void notNegative(String field, double value) {
        finite(field, value);
        if (value < 0) {
            throw new IllegalArgumentException(field + " must be 0 or more, not " + value);
        }
    }

    public static void finite(String field, Vec2 point) {
        finite(field, point.x() + point.y());
    }

    public static void positive(String field, double value) {
        finite(field, value);
        if (value <= 0) {
            throw new IllegalArgumentException(field + " must be above 0, not " + value);
        }
    }

    public static void within(String field, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    field + " must be from " + plain(least) + " to " + plain(most) + ", not " + value);
        }
    }

    public static void region(String field, Rect region) {
        notNegative(field, region.x());
        notNegative(field, region.y());
        notNegative(field, region.width());
        notNegative(field, region.height());
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
