package dev.fermata.editor.panel.inspector;

import java.util.List;
import java.util.Locale;

/** One line of a section: a field, or neighbouring fields whose hints name the same row. */
record RowModel(InspectedEntities inspected, List<InspectedField> fields) {
    InspectedField first() {
        return fields.get(0);
    }

    String label() {
        return fields.size() > 1 ? first().hint().row() : first().label();
    }

    String tooltip() {
        return first().slot().doc().isEmpty() ? first().path() : first().slot().doc();
    }

    /** Whether a value differs from the prefab's. */
    boolean isOverridden(Baseline baseline) {
        return fields.stream().anyMatch(field -> field.isOverridden(baseline));
    }

    boolean canRevert(Baseline baseline) {
        return isOverridden(baseline) || fields.stream().anyMatch(field -> field.isOffDefault(baseline));
    }

    void revert() {
        inspected.edit(
                "Revert " + label().toLowerCase(Locale.ROOT),
                gesture -> fields.forEach(field -> field.revert(gesture)));
    }
}
