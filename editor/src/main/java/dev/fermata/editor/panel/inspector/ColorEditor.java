package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Color;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Edits a colour with a picker or by its hex digits. */
final class ColorEditor implements ValueEditor {
    private final ColorPicker swatch = Widgets.styled(new ColorPicker(), "swatch");
    private final ValueField digits;
    private final HBox box;
    private boolean updating;

    ColorEditor(ValueBinding binding) {
        digits = Widgets.growing(
                new ValueField(text -> binding.set(Value.of(text.strip().replaceFirst("^#?", "#")))));
        Widgets.setTooltip(swatch, "Choose a colour");
        swatch.setOnAction(event -> {
            if (!updating && swatch.getValue() != null) {
                binding.set(Value.of(FxImages.color(swatch.getValue()).toString()));
            }
        });
        box = Widgets.styled(new HBox(swatch, digits), "cells");
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show(List<Value> values) {
        String text = ValueEditor.shared(values)
                .filter(value -> value != Value.NONE)
                .map(JsonWriter::plain)
                .orElse("");
        digits.setPromptText(ValueEditor.shared(values).isPresent() ? "None" : ValueEditor.placeholder(values));
        digits.show(text);
        if (!swatch.isShowing()) {
            updating = true;
            swatch.setValue(FxImages.paint(text.matches("#(\\p{XDigit}{2}){3,4}") ? Color.of(text) : Color.CLEAR));
            updating = false;
        }
    }
}
