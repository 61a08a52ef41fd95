package dev.fermata.editor.model;

import dev.fermata.api.Rect;

/**
 * A line that a drag can snap to. It is described as upright; for the other axis x and y are swapped.
 *
 * @param at its x
 * @param from the y at which it starts
 * @param solid whether it is the face of something that bodies can't enter
 */
record SnapLine(Side side, double at, double from, double to, boolean solid) {
    /** Which part of its owner the line is. {@code LOW} is the left or the top edge. */
    enum Side {
        LOW,
        PIVOT,
        HIGH
    }

    /** How far the line ends above or below the box. It is negative if the two lie side by side. */
    double gapTo(Rect box) {
        return Math.max(from - box.bottom(), box.y() - to);
    }
}
