package dev.fermata.editor.panel.timeline;

import java.util.List;
import java.util.Optional;

/**
 * The input lanes that show, from the top.
 *
 * @param editable whether they are tall enough, and zoomed in enough, to be a piano roll
 */
record Lanes(List<String> actions, boolean editable) {
    static final double TOP = 32;

    static double heightOf(boolean editable) {
        return editable ? 16 : 10;
    }

    double height() {
        return heightOf(editable);
    }

    double topOf(int index) {
        return TOP + index * height();
    }

    double bottom() {
        return topOf(actions.size());
    }

    /** The action whose lane can be edited at this height. */
    Optional<String> editableAt(double y) {
        return editable && y >= TOP && y < bottom()
                ? Optional.of(actions.get((int) ((y - TOP) / height())))
                : Optional.empty();
    }
}
