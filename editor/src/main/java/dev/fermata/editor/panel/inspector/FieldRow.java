package dev.fermata.editor.panel.inspector;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A label with the editors of one field, or of neighbours that share a row, and the arrow that reverts them. */
final class FieldRow extends VBox {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

    private final Map<InspectedField, ValueEditor> editors = new LinkedHashMap<>();
    private final Label label;
    private final Button revert;
    private final boolean editable;

    FieldRow(InspectedEntities inspected, List<InspectedField> fields) {
        InspectedField first = fields.get(0);
        editable = first.slot().saved();
        label = Widgets.label(fields.size() > 1 ? first.slot().type().hint().row() : first.label(), "field-label");
        Widgets.explain(
                label,
                first.slot().doc().isEmpty() ? first.path() : first.slot().doc());
        revert = Widgets.styled(
                Widgets.iconButton(
                        MaterialDesignR.RESTORE,
                        "Revert",
                        () -> inspected.edit(
                                "Revert " + label.getText().toLowerCase(Locale.ROOT),
                                gesture -> fields.forEach(field -> field.revert(gesture)))),
                "revert");
        revert.setId("revert-" + first.path().replace('.', '-'));
        for (InspectedField field : fields) {
            ValueEditor editor = editable
                    ? ValueEditor.of(field.slot().type(), field, inspected.session())
                    : new ReadOnly(Widgets.label("", "read-only"));
            editor.node().setId("field-" + field.path().replace('.', '-'));
            editor.node().setAccessibleText(field.label());
            editors.put(field, editor);
        }
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            event.consume();
            List<InspectedField> under = fields.stream()
                    .filter(field -> event.getTarget() instanceof Node target
                            && Focus.isWithin(
                                    target, requireNonNull(editors.get(field)).node()))
                    .toList();
            new FieldMenu(inspected.session(), under.isEmpty() ? fields : under).show(this, event);
        });
        HBox line = Widgets.styled(new HBox(label, revert), "field-line");
        getChildren().add(line);
        getStyleClass().add("lines");
        ValueEditor single = requireNonNull(editors.get(first));
        if (fields.size() > 1) {
            line.getChildren()
                    .add(Widgets.growing(SideBySide.row(editors.entrySet().stream()
                            .map(each ->
                                    SideBySide.lettered(each.getKey().slot().name(), each.getValue()))
                            .toList())));
        } else {
            single.scrubBy(label);
            single.node().setMinWidth(0);
            (single.isWide() ? this : line).getChildren().add(Widgets.growing(single.node()));
        }
    }

    /**
     * Shows the values as they are now.
     *
     * @param originals the entities that belong to instances, as their prefabs have them
     * @param before a single entity in the frame before
     */
    void refresh(Map<EntityNode, EntityData> originals, Optional<EntityData> before) {
        editors.forEach((field, editor) -> {
            editor.show(field.values());
            editor.node()
                    .pseudoClassStateChanged(
                            CHANGED, before.filter(field::differsFrom).isPresent());
        });
        boolean overridden = editors.keySet().stream().anyMatch(field -> field.isOverridden(originals));
        label.pseudoClassStateChanged(OVERRIDDEN, overridden && editable);
        revert.setVisible(
                editable && (overridden || editors.keySet().stream().anyMatch(field -> field.isSet(originals))));
    }

    /** A private field of a running script. */
    private record ReadOnly(@Override Label node) implements ValueEditor {
        @Override
        public void show(List<Value> values) {
            node.setText(ValueEditor.shared(values).map(JsonWriter::brief).orElse(MIXED));
        }
    }
}
