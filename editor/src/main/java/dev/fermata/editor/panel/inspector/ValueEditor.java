package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.ValueField;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A control for values of one type. */
interface ValueEditor {
    /** Shown where the inspected entities differ. */
    String MIXED = "Mixed";

    /** Values that make an editor show {@link #MIXED}. */
    List<Value> DIFFERENT = List.of(Value.NONE, Value.of(""));

    Region node();

    /** Shows one value for each entity, or none if the value is unknown. A value may be {@link Value#NONE}, or of the wrong type. */
    void show(List<Value> values);

    /** Whether it takes a row's whole width, under its label. */
    default boolean isWide() {
        return false;
    }

    /** What goes under its row, at the row's whole width. */
    default Optional<Region> details() {
        return Optional.empty();
    }

    /** Takes the focus, ready for a new value to be typed. */
    default void focus() {
        Node target = Objects.requireNonNullElse(node().lookup(".text-field"), node());
        target.requestFocus();
        if (target instanceof ValueField input) {
            input.selectAll();
        }
    }

    /** Lets a label be dragged to change the value, if that makes sense for the type. */
    default void scrubBy(Label label) {}

    /** Gives the value if all entities have the same. */
    static Optional<Value> shared(List<Value> values) {
        return values.stream().findFirst().filter(first -> values.stream().allMatch(first::equals));
    }

    /** The text that shows when there is no shared value. */
    static String placeholder(List<Value> values) {
        return values.isEmpty() ? "default" : MIXED;
    }
}
