package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Edits a record. The numbers of a vector or a rectangle go two to a line, and other fields get a line each. */
final class RecordEditor implements ValueEditor {
    private final Map<String, ValueEditor> editors = new LinkedHashMap<>();
    private final VBox box = Widgets.styled(new VBox(), "lines");
    private final boolean vector;

    RecordEditor(RecordType type, ValueBinding binding, ValueEditors factory) {
        vector = isVector(type);
        List<Region> pair = new ArrayList<>();
        for (FieldType field : type.fields()) {
            // A nested record is edited as text, so records that hold each other make no endless form.
            ValueBinding member = binding.member(field.name(), type.blank());
            boolean nested = field.type().core() instanceof RecordType inner && !ValueTypes.isBuiltIn(inner.type());
            ValueEditor editor = nested ? factory.asText(field.type(), member) : factory.create(field, member);
            editors.put(field.name(), editor);
            if (!vector) {
                Label label = Widgets.label(
                        field.hint().label().isEmpty()
                                ? Texts.sentenceCase(field.name())
                                : field.hint().label(),
                        "field-label",
                        "inner");
                editor.scrubBy(label);
                box.getChildren().add(Widgets.styled(new HBox(label, Widgets.growing(editor.node())), "cells"));
            } else {
                pair.add(SideBySide.lettered(field.name(), editor));
            }
            if (pair.size() == 2) {
                box.getChildren().add(SideBySide.row(pair));
                pair.clear();
            }
        }
    }

    static boolean isVector(RecordType type) {
        return type.fields().size() <= 4
                && type.inner().allMatch(NumberType.class::isInstance)
                && ValueTypes.isBuiltIn(type.type());
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public boolean isWide() {
        return !vector;
    }

    @Override
    public void show(List<Value> values) {
        editors.forEach((name, editor) -> editor.show(values.stream()
                .map(value -> value instanceof Fields fields ? fields.getOr(name, Value.NONE) : Value.NONE)
                .toList()));
    }
}
