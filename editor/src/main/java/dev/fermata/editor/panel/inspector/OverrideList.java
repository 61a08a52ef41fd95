package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.panel.inspector.InstanceModel.Row;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Shortcuts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitMenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The overrides of an instance, with buttons that apply or revert the chosen one. */
final class OverrideList extends VBox {
    private final InstanceModel model;
    private final ListView<Row> list = new ListView<>();
    private final SplitMenuButton apply = new SplitMenuButton();
    private final Button revert;

    OverrideList(InstanceModel model) {
        this.model = model;
        list.setId("overrides");
        list.setAccessibleText("Overrides");
        list.setCellFactory(unused -> new OverrideCell());
        list.setPlaceholder(Widgets.hint("This instance is as its prefab has it."));
        list.getSelectionModel().selectedItemProperty().subscribe(this::showChoices);
        Widgets.onEnter(list, model::select);
        list.setOnMouseClicked(
                event -> chosen().filter(row -> event.getClickCount() == 2).ifPresent(model::select));
        list.setOnContextMenuRequested(request -> {
            chosen().ifPresent(row -> Widgets.popUp(Widgets.items(menuOf(row)), list, request));
            request.consume();
        });
        // Delete would otherwise delete the selected entity.
        Shortcuts.setApartFromSelection(list);
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                chosen().ifPresent(model::revert);
                event.consume();
            }
        });

        apply.setId("apply-override");
        apply.setMnemonicParsing(false);
        Widgets.setTooltip(apply, "Writes this override to the prefab. The arrow offers those that it is made from.");
        apply.setOnAction(event -> chosen().ifPresent(
                        row -> model.applyChoices(row).get(0).action().run()));
        revert = Widgets.textButton("Revert", "Drops this override", () -> chosen().ifPresent(model::revert));
        revert.setId("revert-override");
        revert.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(list, Widgets.styled(new HBox(Widgets.spacer(), revert, apply), "cells"));
        getStyleClass().add("override-list");
    }

    /** The choice stays in its place, so that one override after the other can be settled. */
    void refresh() {
        if (!list.getItems().equals(model.rows())) {
            int index = Math.max(0, list.getSelectionModel().getSelectedIndex());
            list.getItems().setAll(model.rows());
            list.getSelectionModel().select(Math.min(index, model.rows().size() - 1));
        }
        showChoices();
    }

    void focus() {
        list.requestFocus();
    }

    private Optional<Row> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    private void showChoices() {
        List<MenuEntry> choices = chosen().map(model::applyChoices).orElse(List.of());
        if (choices.isEmpty() && (apply.isFocused() || revert.isFocused())) {
            list.requestFocus();
        }
        apply.setText(choices.isEmpty() ? "Apply" : choices.get(0).label());
        apply.getItems().setAll(Widgets.items(choices));
        apply.setDisable(choices.isEmpty());
        revert.setDisable(choices.isEmpty());
    }

    private List<MenuEntry> menuOf(Row row) {
        return Stream.concat(
                        model.applyChoices(row).stream(), Stream.of(new MenuEntry("Revert", () -> model.revert(row))))
                .toList();
    }

    private static final class OverrideCell extends ListCell<Row> {
        private final Label subject = Widgets.label("");
        private final Label change = Widgets.label("", "note");
        private final VBox lines = new VBox(subject, change);

        OverrideCell() {
            // A long line is cut short, and doesn't make the list scroll sideways.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : lines);
            if (row != null) {
                subject.setText(row.subject().replace('\n', ' '));
                change.setText(row.change());
                setAccessibleText(row.subject() + ", " + row.change());
            }
        }
    }
}
