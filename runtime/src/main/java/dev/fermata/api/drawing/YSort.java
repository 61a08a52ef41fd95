package dev.fermata.api.drawing;

import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.host.Require;

/**
 * Draws an entity and its descendants in front of the sorted ones that are further up, as a top-down game needs. The
 * draw order still comes first. Within one order, what isn't sorted lies behind what is.
 *
 * @param offset how far below its origin the entity stands, in its own pixels
 * @param children sorts each child by its own position instead; a child's own {@code YSort} takes precedence
 */
public record YSort(
        @Hint(label = "Feet at", unit = "px") double offset,
        @Hint(label = "Each child") boolean children) implements Component {
    public YSort {
        Require.finite("offset", offset);
    }

    /** Sorts the entity as a whole, with its feet this many pixels below its origin. */
    public static YSort at(double offset) {
        return new YSort(offset, false);
    }

    public YSort withChildren(boolean children) {
        return new YSort(offset, children);
    }
}
