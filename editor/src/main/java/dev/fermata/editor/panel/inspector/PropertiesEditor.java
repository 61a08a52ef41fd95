package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Edits free-form values by name. What is typed becomes a number, true or false where it reads as one, and else text. */
final class PropertiesEditor implements ValueEditor {
    private final ValueBinding binding;
    private final ValueEditors factory;
    private final Map<String, ValueEditor> editors = new LinkedHashMap<>();
    private final VBox lines = Widgets.styled(new VBox(), "lines");
    private final ValueField newName = Widgets.growing(new ValueField(this::add));
    private final VBox box = Widgets.styled(new VBox(newName, lines), "lines");

    /** The name that the user has just added, whose value then gets the focus. */
    private @Nullable String added;

    PropertiesEditor(ValueBinding binding, ValueEditors factory) {
        this.binding = binding;
        this.factory = factory;
        newName.setPromptText("Add by name");
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show(List<Value> values) {
        List<Fields> all = values.stream().map(AnyType::fieldsOf).toList();
        List<String> common = all.stream().findFirst().orElse(Fields.EMPTY).names().stream()
                .filter(name -> all.stream().allMatch(each -> each.get(name) != null))
                .toList();
        if (!common.equals(List.copyOf(editors.keySet()))) {
            editors.clear();
            lines.getChildren().clear();
            common.forEach(this::addLine);
        }
        Widgets.show(lines, !common.isEmpty());
        editors.forEach((name, editor) -> editor.show(
                all.stream().map(each -> each.getOr(name, Value.NONE)).toList()));
        Optional.ofNullable(editors.get(added)).ifPresent(ValueEditor::focus);
        added = null;
    }

    private void add(String typed) {
        String name = typed.strip();
        if (!name.isEmpty()) {
            added = name;
            binding.change(old ->
                    AnyType.fieldsOf(old).with(name, AnyType.fieldsOf(old).getOr(name, Value.of(0))));
        }
    }

    private void addLine(String name) {
        ValueEditor editor = factory.asText(new AnyType(false), binding.member(name, Fields.EMPTY));
        editors.put(name, editor);
        Label label = new Label(name);
        Widgets.setTooltip(label, name);
        Button remove = Widgets.iconButton(
                MaterialDesignC.CLOSE,
                "Remove " + name,
                () -> binding.change(old -> AnyType.fieldsOf(old).with(name, null)));
        HBox line = SideBySide.row(List.of(label, editor.node()));
        line.getChildren().add(remove);
        lines.getChildren().add(line);
    }
}
