package dev.fermata.api.image;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.Rect;

/**
 * Draws an entity's sprite over and over, edge to edge, such as a sky or a wallpaper.
 *
 * @param x repeats it to the left and right
 * @param y repeats it up and down
 * @param area what is drawn ends at this rectangle, in the entity's own space; it has no end if this has no size
 */
public record Repeat(
        @Hint(row = "Along") boolean x, @Hint(row = "Along") boolean y, Rect area) implements Component {
    public Repeat {
        requireNonNull(area, "area");
        if (!Double.isFinite(area.right() + area.bottom()) || area.width() < 0 || area.height() < 0) {
            throw new IllegalArgumentException("area must be finite, with a size of 0 or more");
        }
    }

    public static Repeat along(boolean x, boolean y) {
        return new Repeat(x, y, Rect.EMPTY);
    }

    public Repeat withArea(Rect area) {
        return new Repeat(x, y, area);
    }

    /** Whether it ends at its area. */
    public boolean isBounded() {
        return area.width() > 0 && area.height() > 0;
    }
}
