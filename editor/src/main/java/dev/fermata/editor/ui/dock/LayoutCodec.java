package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.dock.Layout.Documents;
import dev.fermata.editor.ui.dock.Layout.Floating;
import dev.fermata.editor.ui.dock.Layout.Group;
import dev.fermata.editor.ui.dock.Layout.Part;
import dev.fermata.editor.ui.dock.Layout.Split;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;

/** Turns a {@link Layout} into a value for the user's settings, and back. */
public final class LayoutCodec {
    private static final Value DOCUMENTS = Value.of("documents");

    private LayoutCodec() {}

    public static Value write(Layout layout) {
        return Fields.of("docked", write(layout.docked()))
                .with("floating", Value.Items.of(layout.floating().stream().map(LayoutCodec::write)));
    }

    /** Returns nothing for a value that is missing or damaged. */
    public static Optional<Layout> read(Value stored) {
        try {
            Fields fields = AnyType.fieldsOf(stored);
            return Optional.of(new Layout(
                    part(fields.getOr("docked", Value.NONE)),
                    items(fields, "floating").stream()
                            .map(LayoutCodec::floating)
                            .toList()));
        } catch (BadValue | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static Value write(Floating window) {
        Rectangle2D bounds = window.bounds();
        return Fields.of("content", write(window.content()))
                .with("x", Value.of(bounds.getMinX()))
                .with("y", Value.of(bounds.getMinY()))
                .with("width", Value.of(bounds.getWidth()))
                .with("height", Value.of(bounds.getHeight()));
    }

    private static Value write(Part part) {
        if (part instanceof Group group) {
            return Fields.of("panels", Value.Items.of(group.panels().stream().map(Value::of)))
                    .with("selected", Value.of(group.selected()))
                    .with("hidden", Value.of(group.hidden()));
        }
        if (part instanceof Split split) {
            return Fields.of("vertical", Value.of(split.orientation() == Orientation.VERTICAL))
                    .with("first", write(split.first()))
                    .with("firstSize", Value.of(split.firstSize()))
                    .with("second", write(split.second()))
                    .with("secondSize", Value.of(split.secondSize()));
        }
        return DOCUMENTS;
    }

    private static Floating floating(Value stored) {
        Fields fields = AnyType.fieldsOf(stored);
        return new Floating(
                part(fields.getOr("content", Value.NONE)),
                new Rectangle2D(
                        number(fields, "x"), number(fields, "y"), number(fields, "width"), number(fields, "height")));
    }

    private static Part part(Value stored) {
        if (stored.equals(DOCUMENTS)) {
            return new Documents();
        }
        Fields fields = AnyType.fieldsOf(stored);
        if (fields.get("panels") != null) {
            return new Group(
                    items(fields, "panels").stream().map(TextType::of).toList(),
                    TextType.of(fields.getOr("selected", Value.of(""))),
                    Value.of(true).equals(fields.get("hidden")));
        }
        return new Split(
                Value.of(true).equals(fields.get("vertical")) ? Orientation.VERTICAL : Orientation.HORIZONTAL,
                part(fields.getOr("first", Value.NONE)),
                number(fields, "firstSize"),
                part(fields.getOr("second", Value.NONE)),
                number(fields, "secondSize"));
    }

    private static List<Value> items(Fields fields, String name) {
        return fields.get(name) instanceof Value.Items list ? list.items() : List.of();
    }

    private static double number(Fields fields, String name) {
        return NumberType.of(fields.getOr(name, Value.NONE));
    }
}
