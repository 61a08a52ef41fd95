package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.Region;

/** Edits a boolean with a check box. */
final class BoolEditor implements ValueEditor {
    private final CheckBox box = new CheckBox();

    BoolEditor(ValueBinding binding) {
        box.setOnAction(event -> binding.set(Value.of(box.isSelected())));
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show(List<Value> values) {
        Optional<Value> shared = ValueEditor.shared(values);
        box.setIndeterminate(shared.isEmpty());
        box.setSelected(shared.equals(Optional.of(Value.of(true))));
    }
}
