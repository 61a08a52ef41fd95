package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Entity;
import dev.fermata.api.Hint;
import dev.fermata.editor.panel.inspector.PropertiesModel.Line;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Edits free-form properties: a field that adds one by name, and under it a line with an editor for each. */
final class PropertiesEditor implements ValueEditor {
    /** The rest are counted, not shown. */
    private static final int MOST_SHOWN = 100;

    private final PropertiesModel model;
    private final ValueEditors factory;
    private final List<Property.Kind> kinds;
    private final Map<Line, ValueEditor> editors = new LinkedHashMap<>();
    private final VBox lines = Widgets.styled(new VBox(), "lines", "properties");
    private final Label more = Widgets.label("", "note");
    private final ValueField newName = Widgets.growing(new ValueField(this::add));
    private final MenuButton newKindButton;
    private final HBox box;
    private Property.Kind newKind = Property.Kind.NUMBER;
    private List<Value> values = List.of();

    /** The name of the property whose editor gets the focus once it shows. */
    private @Nullable String focusNext;

    PropertiesEditor(ValueBinding binding, ValueEditors factory, Predicate<Property.Kind> offered) {
        kinds = PropertiesModel.KINDS.stream().filter(offered).toList();
        model = new PropertiesModel(binding);
        this.factory = factory;
        newKindButton = kindButton(newKind, "The type of a new property", () -> kindItems(newKind, this::setNewKind));
        Widgets.setTooltip(newName, "Type the name of a new property");
        newKindButton.setId("new-property-type");
        box = Widgets.styled(new HBox(newName, newKindButton), "cells", "with-button");
        showNewKind();
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public Optional<Region> details() {
        return Optional.of(lines);
    }

    @Override
    public void show(List<Value> shown) {
        values = shown;
        List<Line> all = PropertiesModel.lines(shown);
        List<Line> listed = all.subList(0, Math.min(all.size(), MOST_SHOWN));
        if (!listed.equals(List.copyOf(editors.keySet()))) {
            editors.clear();
            lines.getChildren().setAll(more);
            listed.forEach(line -> lines.getChildren().add(editors.size(), lineFor(line)));
        }
        more.setText("And " + (all.size() - listed.size()) + " more, which the console can read and set");
        Widgets.show(more, all.size() > listed.size());
        Widgets.show(lines, !all.isEmpty());
        editors.forEach((line, editor) -> {
            editor.show(PropertiesModel.shown(line, shown));
            if (line.name().equals(focusNext)) {
                editor.focus();
            }
        });
        focusNext = null;
    }

    private void add(String typed) {
        if (!typed.isBlank()) {
            focusNext = typed.strip();
            model.add(typed.strip(), newKind);
        }
    }

    private void setNewKind(Property.Kind kind) {
        newKind = kind;
        showNewKind();
        newName.requestFocus();
    }

    private void showNewKind() {
        newKindButton.setGraphic(new FontIcon(iconOf(newKind)));
        newName.setPromptText("Add " + PropertiesModel.nameOf(newKind).toLowerCase(Locale.ROOT) + "…");
    }

    private HBox lineFor(Line line) {
        ValueEditor editor = editorFor(line);
        editors.put(line, editor);
        editor.node().setId("property-" + line.name());
        editor.node().setAccessibleText(line.name());
        editor.node().setMinWidth(0);
        Label label = Widgets.label(line.name(), "field-label", "inner");
        Widgets.setTooltip(label, line.name());
        editor.scrubBy(label);
        HBox row = Widgets.styled(new HBox(label), "field-line");
        MenuButton menu =
                kindButton(line.kind(), PropertiesModel.nameOf(line.kind()) + "; change, rename or remove it", () -> {
                    List<MenuItem> items = new ArrayList<>(kindItems(line.kind(), kind -> {
                        focusNext = line.name();
                        model.setKind(line.name(), kind);
                    }));
                    items.add(new SeparatorMenuItem());
                    items.add(Widgets.item("Rename", () -> rename(line, row, label)));
                    items.add(Widgets.item("Remove", () -> model.remove(line.name())));
                    return items;
                });
        menu.setId("more-property-" + line.name());
        row.getChildren().addAll(Widgets.styled(menu, "kind"), Widgets.growing(editor.node()));
        return row;
    }

    private ValueEditor editorFor(Line line) {
        ValueBinding value = model.valueOf(line);
        return switch (line.kind()) {
            case NUMBER -> factory.inOneLine(NumberType.DOUBLE, value);
            case TEXT -> factory.inOneLine(new TextType(false), value);
            case FLAG -> new BoolEditor(value);
            case COLOR -> new ColorEditor(value);
            case CHOICE -> new NameEditor(value, "Type an option", () -> model.options(line, values));
            case ENTITY -> new EntityEditor(new ReferenceType(Entity.class), value, factory);
            case FILE -> ChoiceEditor.ofFiles(Hint.Asset.FILE, value, factory.choices(), factory.dragAndDrop());
            case OTHER -> factory.asText(new AnyType(false), value);
        };
    }

    /** Puts a text field in the label's place, until it loses the focus. */
    private void rename(Line line, HBox row, Label label) {
        ValueField name = new ValueField(typed -> model.rename(line.name(), typed.strip()));
        name.show(line.name());
        row.getChildren().set(0, Widgets.styled(name, "renaming"));
        name.requestFocus();
        name.selectAll();
        name.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                // A node can't leave its parent while the focus is on its way out of it.
                Platform.runLater(() -> row.getChildren().set(0, label));
            }
        });
    }

    private static MenuButton kindButton(Property.Kind kind, String hint, Supplier<List<MenuItem>> items) {
        MenuButton button = Widgets.styled(Widgets.menuButton("", items), "icon");
        button.setGraphic(new FontIcon(iconOf(kind)));
        Widgets.setTooltip(button, hint);
        return button;
    }

    private List<MenuItem> kindItems(Property.Kind current, Consumer<Property.Kind> choose) {
        return kinds.stream()
                .map(kind -> {
                    MenuItem item = Widgets.item(PropertiesModel.nameOf(kind), () -> choose.accept(kind));
                    item.setGraphic(new FontIcon(kind == current ? MaterialDesignC.CHECK : iconOf(kind)));
                    return item;
                })
                .toList();
    }

    private static Ikon iconOf(Property.Kind kind) {
        return switch (kind) {
            case NUMBER -> MaterialDesignP.POUND;
            case TEXT -> MaterialDesignF.FORMAT_TEXT;
            case FLAG -> MaterialDesignF.FLAG_OUTLINE;
            case COLOR -> MaterialDesignP.PALETTE_OUTLINE;
            case CHOICE -> MaterialDesignF.FORMAT_LIST_BULLETED;
            case ENTITY -> MaterialDesignL.LINK_VARIANT;
            case FILE -> MaterialDesignF.FILE_OUTLINE;
            case OTHER -> MaterialDesignC.CODE_BRACES;
        };
    }
}
