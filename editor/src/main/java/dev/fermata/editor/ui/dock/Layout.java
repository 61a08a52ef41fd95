package dev.fermata.editor.ui.dock;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;

/** An arrangement of the panels around the documents, as plain data. A panel is named by its title. */
public record Layout(Part docked, List<Floating> floating) {
    /** A rectangle of a window. */
    public sealed interface Part {}

    /** The place of the open documents. */
    public record Documents() implements Part {}

    /** Panels under one row of tabs. */
    public record Group(List<String> panels, String selected, boolean hidden) implements Part {}

    /** Two parts with a divider between them. A size of 0 leaves the choice to the window. */
    public record Split(Orientation orientation, Part first, double firstSize, Part second, double secondSize)
            implements Part {}

    /** A window of its own. */
    public record Floating(Part content, Rectangle2D bounds) {}
}
