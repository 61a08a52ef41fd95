package dev.fermata.api;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.host.Require;

/**
 * A rectangle or a circle, centred on its entity.
 *
 * @param order higher is drawn later, so on top; equal orders go as in the hierarchy
 */
public record Shape(
        Kind kind,

        @Hint(row = "Size", min = 0, when = "kind=rectangle")
        double width,

        @Hint(row = "Size", min = 0, when = "kind=rectangle")
        double height,

        @Hint(min = 0, when = "kind=circle") double radius,
        Color fill,
        Color stroke,
        @Hint(min = 0) double strokeWidth,
        @Hint(label = "Draw order") int order)
        implements Component {
    /** Which outline a shape has. */
    public enum Kind {
        RECTANGLE,
        CIRCLE
    }

    public Shape {
        requireNonNull(kind, "kind");
        requireNonNull(fill, "fill");
        requireNonNull(stroke, "stroke");
        Require.notNegative("width", width);
        Require.notNegative("height", height);
        Require.notNegative("radius", radius);
        Require.notNegative("strokeWidth", strokeWidth);
    }

    /** A white rectangle. */
    public static Shape rectangle(double width, double height) {
        return new Shape(Kind.RECTANGLE, width, height, 16, Color.WHITE, Color.CLEAR, 1, 0);
    }

    /** A white circle. */
    public static Shape circle(double radius) {
        return new Shape(Kind.CIRCLE, 32, 32, radius, Color.WHITE, Color.CLEAR, 1, 0);
    }

    public Shape withSize(double width, double height) {
        return new Shape(kind, width, height, radius, fill, stroke, strokeWidth, order);
    }

    public Shape withRadius(double radius) {
        return new Shape(kind, width, height, radius, fill, stroke, strokeWidth, order);
    }

    public Shape withFill(Color fill) {
        return new Shape(kind, width, height, radius, fill, stroke, strokeWidth, order);
    }

    public Shape withStroke(Color stroke, double strokeWidth) {
        return new Shape(kind, width, height, radius, fill, stroke, strokeWidth, order);
    }

    public Shape withOrder(int order) {
        return new Shape(kind, width, height, radius, fill, stroke, strokeWidth, order);
    }
}
