package dev.fermata.api;

/** The checks of components' constructors. A message starts with its field's name, so that a path can go before it. */
final class Require {
    private Require() {}

    static void finite(String field, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(field + " must be a finite number, not " + value);
        }
    }

    static void notNegative(String field, double value) {
        finite(field, value);
        if (value < 0) {
            throw new IllegalArgumentException(field + " must be 0 or more, not " + value);
        }
    }

    static void finite(String field, Vec2 point) {
        finite(field, point.x() + point.y());
    }

    static void positive(String field, double value) {
        finite(field, value);
        if (value <= 0) {
            throw new IllegalArgumentException(field + " must be above 0, not " + value);
        }
    }

    static void within(String field, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(field + " must be from " + least + " to " + most + ", not " + value);
        }
    }

    static void region(String field, Rect region) {
        notNegative(field, region.x());
        notNegative(field, region.y());
        notNegative(field, region.width());
        notNegative(field, region.height());
    }
}
