package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Clip;
import dev.fermata.api.Hint;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BoolType;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** A control for values of one type. */
interface ValueEditor {
    /** Shown where the inspected entities differ. */
    String MIXED = "—";

    Region node();

    /** One value for each entity; none if the value isn't known. Any may be null's value, or of the wrong type. */
    void show(List<Value> values);

    /** Whether it takes a row's whole width, under its label. */
    default boolean isWide() {
        return false;
    }

    /** Takes the keyboard, ready for a new value to be typed. */
    default void focus() {
        Node target = Objects.requireNonNullElse(node().lookup(".text-field"), node());
        target.requestFocus();
        if (target instanceof ValueField entry) {
            entry.selectAll();
        }
    }

    /** Lets a label be dragged to change the value, if that makes sense for the type. */
    default void scrubBy(Label label) {}

    /** The value that all share. */
    static Optional<Value> shared(List<Value> values) {
        return values.stream().findFirst().filter(first -> values.stream().allMatch(first::equals));
    }

    /** What stands where there is no shared value. */
    static String absence(List<Value> values) {
        return values.isEmpty() ? "default" : MIXED;
    }

    static ValueEditor of(FieldType field, ValueBinding binding, Session session) {
        ValueType type = field.type().core();
        if (type instanceof NumberType number) {
            return new NumberEditor(number, field, binding);
        }
        if (type instanceof BoolType) {
            return new BoolEditor(binding);
        }
        if (type instanceof EnumType
                || field.hint().asset() != Hint.Asset.NONE
                || (type instanceof ReferenceType reference && reference.namesEntity())) {
            return type instanceof ListType list
                    ? new ListEditor(new FieldType(field.name(), list.item(), field.hint()), binding, session)
                    : ChoiceEditor.of(field, binding, session);
        }
        if (type instanceof ColorType) {
            return new ColorEditor(binding);
        }
        if (type instanceof RecordType described && described.inner().noneMatch(inner -> inner.core() == described)) {
            return described.type() == Clip.class
                    ? new ClipEditor(described, binding, session)
                    : new RecordEditor(described, each -> true, binding, session);
        }
        if (type instanceof ListType list) {
            return new ListEditor(new FieldType(field.name(), list.item(), field.hint()), binding, session);
        }
        return type instanceof AnyType any && any.fieldsOnly()
                ? new PropertiesEditor(binding, session)
                : new TextEditor(type, binding, session);
    }
}
