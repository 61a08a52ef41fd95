package dev.fermata.editor.panel.rules;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;

/** The chosen rule's settings, other than its pattern and its tiles. */
final class RuleOptions extends GridPane {
    private static final double PERCENT = 100;

    private final RulesModel model;
    private final Reporter reporter;
    private final List<Consumer<Fields>> refreshes = new ArrayList<>();

    RuleOptions(RulesModel model, Reporter reporter) {
        this.model = model;
        this.reporter = reporter;
        getStyleClass().add("rule-options");
        row(
                "Rule",
                flag("enabled", "On", "Whether the rule is used"),
                flag("stop", "Stops", "A match keeps later rules from the cell"));
        row(
                "Mirror",
                flag("flipX", "X", "Also try the pattern mirrored sideways"),
                flag("flipY", "Y", "Also try the pattern upside down"));
        row("Chance %", number("chance", "", PERCENT, "How many of the matching cells get the tiles"));
        row(
                "Patches",
                number(
                        "patches",
                        "",
                        1,
                        "Keeps the rule to random patches of about this many cells across. 0 is everywhere."));
        pair("Every", "every", "column", "row", "Applies in every so many columns and rows");
        pair("From", "phase", "column", "row", "The column and row at which that count starts");
        row(
                "Stagger",
                choice(
                        "stagger",
                        "Shifts every second of those rows or columns",
                        () -> Arrays.stream(Rule.Stagger.values())
                                .map(each -> new Option(
                                        Texts.sentenceCase(EnumType.nameOf(each)), Value.of(EnumType.nameOf(each))))
                                .toList()));
        pair("Offset", "offset", "x", "y", "Moves the tiles, in pixels");
        pair("Scatter", "scatter", "x", "y", "Moves the tiles by up to this many more pixels, at random");
        pair("Pivot", "pivot", "x", "y", "The point of a block that is on the cell, from 0 to 1");
        row("Opacity %", number("opacity", "", PERCENT, "How strongly the tiles are drawn"));
        row(
                "Outside",
                choice("outside", "What lies beyond the edges of a layer that has a level size", this::outsideOptions));
        ValueField group = field(
                "group", "A name by which a layer can skip several rules", text -> model.set("group", Value.of(text)));
        refreshes.add(rule -> group.show(JsonWriter.plain(rule.getOr("group", Value.NONE))));
        row("Group", group);
    }

    private record Option(String label, Value value) {}

    void refresh() {
        model.rule().map(Rule::toValue).ifPresent(rule -> refreshes.forEach(each -> each.accept(rule)));
    }

    private List<Option> outsideOptions() {
        return Stream.concat(
                        Stream.of(new Option("Empty", Value.of(0)), new Option("No match", Value.of(Rule.NO_MATCH))),
                        model.values().stream().map(value -> new Option(value.name(), Value.of(value.id()))))
                .toList();
    }

    private void row(String label, Control... controls) {
        Label name = Widgets.label(label, "field-label");
        name.setLabelFor(controls[0]);
        addRow(getRowCount(), name, Widgets.styled(new HBox(controls), "cells"));
    }

    private void pair(String label, String field, String first, String second, String hint) {
        row(label, number(field, first, 1, hint), number(field, second, 1, hint));
    }

    private CheckBox flag(String field, String label, String hint) {
        CheckBox box = Focus.byTabOnly(new CheckBox(label));
        box.setId("rule-" + field);
        Widgets.setTooltip(box, hint);
        box.setOnAction(event -> attempt(() -> model.set(field, Value.of(box.isSelected()))));
        refreshes.add(rule -> box.setSelected(Value.of(true).equals(rule.get(field))));
        return box;
    }

    private ValueField number(String field, String part, double unit, String hint) {
        ValueField entry = field(field + part, hint, text -> model.setNumber(field, part, text, unit));
        refreshes.add(rule -> {
            Value value = rule.getOr(field, Value.NONE);
            double number = NumberType.of(
                    part.isEmpty() ? value : AnyType.fieldsOf(value).getOr(part, Value.NONE));
            entry.show(JsonWriter.plain(Value.of(Math.rint(number * unit * 1e6) / 1e6)));
        });
        return entry;
    }

    private ValueField field(String id, String hint, Consumer<String> commit) {
        ValueField entry = Widgets.growing(new ValueField(text -> attempt(() -> commit.accept(text))));
        entry.setId("rule-" + id);
        Widgets.setTooltip(entry, hint);
        return entry;
    }

    private MenuButton choice(String field, String hint, Supplier<List<Option>> options) {
        MenuButton button = Widgets.menuButton(
                "",
                () -> options.get().stream()
                        .map(option ->
                                Widgets.item(option.label(), () -> attempt(() -> model.set(field, option.value()))))
                        .toList());
        Widgets.setTooltip(Widgets.growing(Widgets.styled(Focus.byTabOnly(button), "choice")), hint);
        button.setMaxWidth(Double.MAX_VALUE);
        refreshes.add(rule -> {
            Value value = rule.getOr(field, Value.NONE);
            button.setText(options.get().stream()
                    .filter(option -> option.value().equals(value))
                    .map(Option::label)
                    .findFirst()
                    .orElse(JsonWriter.plain(value)));
        });
        return button;
    }

    /** A refused change leaves the rule as it was, and so must its controls. */
    private void attempt(Runnable change) {
        reporter.attempt(change);
        refresh();
    }
}
