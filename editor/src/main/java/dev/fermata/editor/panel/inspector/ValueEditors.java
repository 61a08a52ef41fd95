package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.Navigation;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BoolType;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.ValueType;

/** Chooses the editor for a type of value. A new kind of editor gets its line in {@link #create}. */
record ValueEditors(
        ActiveWorld world,
        ReferenceChoices choices,
        NameChoices names,
        SheetCells cells,
        DragAndDrop dragAndDrop,
        Navigation navigation) {
    ValueEditor create(FieldType field, ValueBinding binding) {
        ValueType type = field.type().core();
        if (type instanceof NumberType number) {
            return new NumberEditor(number, field, binding);
        }
        if (type instanceof BoolType) {
            return new BoolEditor(binding);
        }
        if (ClipsButton.fits(field)) {
            return new ClipsButton(navigation.showAnimation::emit);
        }
        if (type instanceof ListType list) {
            return new ListEditor(new FieldType(field.name(), list.item(), field.hint()), binding, this);
        }
        if (type instanceof EnumType constants) {
            return ChoiceEditor.ofEnum(constants, binding);
        }
        if (type instanceof ReferenceType reference && reference.namesEntity()) {
            return new EntityEditor(reference, binding, this);
        }
        if (field.hint().asset() != Hint.Asset.NONE) {
            return ChoiceEditor.ofFiles(field.hint().asset(), binding, choices, dragAndDrop);
        }
        if (NameChoices.isArrival(field)) {
            return new NameEditor(binding, "The level's start", () -> names.arrivals(binding));
        }
        Hint.Name kind = field.hint().names();
        if (kind != Hint.Name.NONE && type instanceof TextType) {
            return new NameEditor(binding, "", () -> names.entries(kind, binding));
        }
        if (type instanceof ColorType) {
            return new ColorEditor(binding);
        }
        if (type instanceof RecordType record && record.inner().noneMatch(inner -> inner.core() == record)) {
            return new RecordEditor(record, binding, this);
        }
        return type instanceof AnyType any && any.fieldsOnly()
                ? new PropertiesEditor(binding, this, each -> true)
                : asText(type, binding);
    }

    /** An editor that fits into one line. A value that would need more is edited as text. */
    ValueEditor inOneLine(ValueType type, ValueBinding binding) {
        ValueType core = type.core();
        boolean fits = core instanceof RecordType record
                ? record.type() == Vec2.class
                : core.inner().findAny().isEmpty() && !(core instanceof AnyType);
        return fits ? create(FieldType.of("", type), binding) : asText(type, binding);
    }

    /** Any value can be edited as the text that the console takes. */
    ValueEditor asText(ValueType type, ValueBinding binding) {
        return new TextEditor(type, binding, world);
    }
}
