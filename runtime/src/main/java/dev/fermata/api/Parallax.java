package dev.fermata.api;

import dev.fermata.api.host.Require;

/** Makes an entity and its descendants seem far or near: they scroll by this share of the camera's motion. */
public record Parallax(
        @Hint(row = "Scroll", min = -5, max = 5) double x,
        @Hint(row = "Scroll", min = -5, max = 5) double y) implements Component {
    public Parallax {
        Require.finite("x", x);
        Require.finite("y", y);
    }

    /** A factor of 1 scrolls like the rest of the world, and 0 stays fixed on the screen like a distant sky. */
    public static Parallax of(double x, double y) {
        return new Parallax(x, y);
    }
}
