package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Edits a name. It can be typed, and the arrow beside it, or the Down key, offers those that are known. */
final class NameEditor implements ValueEditor {
    private final ValueField input;
    private final String whenEmpty;
    private final HBox box;

    /** The entries are asked for each time that the menu opens. */
    NameEditor(ValueBinding binding, String whenEmpty, Supplier<List<MenuEntry>> entries) {
        this.whenEmpty = whenEmpty;
        input = Widgets.growing(new ValueField(text -> binding.set(Value.of(text))));
        Runnable offer = () -> {
            input.commit();
            List<MenuEntry> all = entries.get();
            List<MenuItem> items =
                    Widgets.items(all.isEmpty() ? List.of(new MenuEntry("None yet; type one", false, () -> {})) : all);
            Point2D below = input.localToScreen(0, input.getHeight());
            new ContextMenu(items.toArray(MenuItem[]::new))
                    .show(input.getScene().getWindow(), below.getX(), below.getY());
        };
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN) {
                event.consume();
                offer.run();
            }
        });
        Button open = Focus.never(Widgets.iconButton(MaterialDesignM.MENU_DOWN, "Choose  (Down)", () -> {
            input.requestFocus();
            offer.run();
        }));
        box = Widgets.styled(new HBox(input, Widgets.styled(open, "offer")), "cells", "with-button");
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void show(List<Value> values) {
        Optional<Value> shared = ValueEditor.shared(values);
        input.setPromptText(shared.isEmpty() ? ValueEditor.placeholder(values) : whenEmpty);
        input.show(shared.filter(value -> value != Value.NONE)
                .map(JsonWriter::plain)
                .orElse(""));
    }
}
