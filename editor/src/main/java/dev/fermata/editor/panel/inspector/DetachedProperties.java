package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits properties that a form holds, such as a tile's. A tile has no scene, so they can't name an entity. */
final class DetachedProperties implements ValueBinding {
    private final PropertiesEditor editor;
    private final Consumer<Fields> onChange;
    private final Reporter reporter;
    private final VBox box;
    private Fields properties;
    private @Nullable Fields beforeScrub;

    DetachedProperties(Fields initial, Consumer<Fields> onChange, ValueEditors editors, Reporter reporter) {
        this.onChange = onChange;
        this.reporter = reporter;
        properties = initial;
        editor = new PropertiesEditor(this, editors, kind -> kind != Property.Kind.ENTITY);
        editor.show(List.of(properties));
        box = Widgets.styled(new VBox(editor.node(), editor.details().orElseThrow()), "lines", "inspector-content");
        // Enter and Escape end the typing in a field first, and only then a dialog around it.
        box.addEventFilter(KeyEvent.ANY, event -> {
            if (event.getTarget() instanceof ValueField field && event.getEventType() != KeyEvent.KEY_PRESSED) {
                Platform.runLater(() -> Dialogs.letTakeAllKeys(field, field.isBeingTyped()));
            }
        });
    }

    Region node() {
        return box;
    }

    @Override
    public void change(UnaryOperator<Value> change) {
        reporter.attempt(() -> {
            try {
                show(AnyType.fieldsOf(change.apply(properties)).sorted());
            } catch (BadValue refused) {
                throw new BadInput(refused.explain("properties"));
            }
            if (beforeScrub == null) {
                onChange.accept(properties);
            }
        });
    }

    @Override
    public void beginScrub() {
        beforeScrub = properties;
    }

    @Override
    public void endScrub(boolean keep) {
        Fields before = beforeScrub;
        beforeScrub = null;
        if (before != null && !keep) {
            show(before);
        } else if (before != null && !before.equals(properties)) {
            onChange.accept(properties);
        }
    }

    private void show(Fields next) {
        properties = next;
        editor.show(List.of(next));
    }
}
