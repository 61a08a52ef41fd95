package dev.fermata.api;

import static java.util.Objects.requireNonNull;

/**
 * Fixes an entity and its descendants to the camera's view, and draws them over the world, for menus and scores. Its
 * position counts from the anchor and ignores the zoom. Its world position is where it appears.
 */
public record ScreenSpace(Anchor anchor) implements Component {
    /** A point of the view, row by row. */
    public enum Anchor {
        TOP_LEFT,
        TOP,
        TOP_RIGHT,
        LEFT,
        CENTER,
        RIGHT,
        BOTTOM_LEFT,
        BOTTOM,
        BOTTOM_RIGHT
    }

    public ScreenSpace {
        requireNonNull(anchor, "anchor");
    }

    public static ScreenSpace at(Anchor anchor) {
        return new ScreenSpace(anchor);
    }
}
