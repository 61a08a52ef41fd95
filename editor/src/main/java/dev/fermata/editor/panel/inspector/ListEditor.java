package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits a list, with an editor for each item. If the entities' lists differ in length, the shortest decides. */
final class ListEditor implements ValueEditor {
    /** The rest of a longer list is counted, not shown. */
    static final int MOST_SHOWN = 40;

    private final FieldType item;
    private final ValueBinding binding;
    private final ValueEditors factory;
    private final List<ValueEditor> editors = new ArrayList<>();
    private final VBox lines = Widgets.styled(new VBox(), "lines");
    private final Label count = Widgets.growing(Widgets.label("", "note"));
    private final Button fold = Widgets.iconButton(MaterialDesignC.CHEVRON_DOWN, "Fold or unfold the list", this::fold);

    private final VBox box;

    /** Whether the user has just added an item, which then gets the focus. */
    private boolean added;

    /** It is null until the user folds or unfolds the list. Until then a long list of records is folded. */
    private @Nullable Boolean open;

    ListEditor(FieldType item, ValueBinding binding, ValueEditors factory) {
        this.item = item;
        this.binding = binding;
        this.factory = factory;
        Button add = Widgets.styled(Widgets.iconButton(MaterialDesignP.PLUS, "Add an item", this::add), "add-item");

        box = Widgets.styled(new VBox(Widgets.styled(new HBox(fold, count, add), "cells"), lines), "lines");
    }

    /** Gives the list after a change to its items. {@link Value#NONE} counts as an empty list. */
    static Value changed(Value list, Consumer<List<Value>> change) {
        List<Value> items = new ArrayList<>(itemsOf(list));
        change.accept(items);
        return ListType.withItems(list, items);
    }

    /** A list that is too short stays as it is. */
    static Value without(Value list, int index) {
        return changed(
                list,
                items -> items.subList(Math.min(index, items.size()), Math.min(index + 1, items.size()))
                        .clear());
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public boolean isWide() {
        return item.type().core() instanceof RecordType record && !RecordEditor.isVector(record);
    }

    @Override
    public void show(List<Value> values) {
        IntSummaryStatistics sizes =
                values.stream().mapToInt(value -> itemsOf(value).size()).summaryStatistics();
        int shown = values.isEmpty() ? 0 : Math.min(sizes.getMin(), MOST_SHOWN);
        count.setText(
                values.isEmpty() || sizes.getMin() != sizes.getMax()
                        ? ValueEditor.placeholder(values)
                        : sizes.getMin() == 0 ? "None" : Texts.count(sizes.getMin(), "item", "items"));
        while (editors.size() < shown) {
            addLine(editors.size());
        }
        editors.subList(shown, editors.size()).clear();
        lines.getChildren().remove(shown, lines.getChildren().size());
        open = added ? Boolean.TRUE : open;
        showLines();
        for (int i = 0; i < shown; i++) {
            int index = i;
            editors.get(i)
                    .show(values.stream()
                            .map(value -> itemsOf(value).get(index))
                            .toList());
        }
        if (added && shown > 0) {
            editors.get(shown - 1).focus();
        }
        added = false;
    }

    private void showLines() {
        boolean folds = isWide() && editors.size() > 1;
        Widgets.show(lines, !editors.isEmpty() && (!folds || Objects.requireNonNullElse(open, editors.size() <= 2)));
        ((FontIcon) fold.getGraphic())
                .setIconCode(lines.isVisible() ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        Widgets.show(fold, folds);
    }

    private void fold() {
        open = !lines.isVisible();
        showLines();
    }

    private void add() {
        added = true;
        binding.change(old -> changed(old, items -> items.add(item.type().blank())));
    }

    private void addLine(int index) {
        ValueEditor editor = factory.create(item, binding.item(index));
        editors.add(editor);
        Button remove = Widgets.iconButton(MaterialDesignC.CLOSE, "Remove this item", () -> {
            ValueField.commitAround(box);
            binding.change(old -> without(old, index));
        });
        lines.getChildren().add(Widgets.styled(new HBox(Widgets.growing(editor.node()), remove), "cells"));
    }

    private static List<Value> itemsOf(Value list) {
        try {
            return ListType.itemsOf(list);
        } catch (BadValue notAList) {
            return List.of();
        }
    }
}
