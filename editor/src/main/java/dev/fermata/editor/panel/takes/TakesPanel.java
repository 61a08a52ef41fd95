package dev.fermata.editor.panel.takes;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.take.Takes;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Lists the takes. A click on one, or Enter, returns to it. */
final class TakesPanel extends HBox {
    private final TakesModel model;
    private final Consumer<Takes.Entry> askName;
    private final Reporter reporter;
    private final ListView<TakesModel.Row> list = Widgets.growing(new ListView<>());

    TakesPanel(TakesModel model, Consumer<Takes.Entry> askName, Reporter reporter, Updates updates) {
        this.model = model;
        this.askName = askName;
        this.reporter = reporter;
        list.setId("takes");
        list.setFixedCellSize(24);
        list.setPlaceholder(Widgets.hint("Every attempt is kept here as a take, also when you go back and play on."));
        list.setCellFactory(view -> new RowCell());
        Widgets.onEnter(list, this::returnTo);
        getChildren().addAll(list, new ComparisonView(model, reporter, updates));
        updates.add(this::refresh).on(model.changed()).on(visibleProperty());
    }

    /** The take of the list's selected row, or else the current one. */
    Optional<Takes.Entry> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .map(TakesModel.Row::take)
                .or(model::current);
    }

    private void refresh() {
        model.setListShown(isVisible());
        List<TakesModel.Row> rows = isVisible() ? model.rows() : List.of();
        if (!rows.equals(list.getItems())) {
            Optional<Integer> selected = Optional.ofNullable(
                            list.getSelectionModel().getSelectedItem())
                    .map(row -> row.take().number());
            list.getItems().setAll(rows);
            rows.stream()
                    .filter(row -> selected.equals(Optional.of(row.take().number())))
                    .forEach(list.getSelectionModel()::select);
        }
    }

    private void returnTo(TakesModel.Row row) {
        reporter.attempt(() -> model.returnTo(row.take()));
    }

    private final class RowCell extends ListCell<TakesModel.Row> {
        private final Circle dot = new Circle(4);
        private final Label title = Widgets.label("", "take-title");
        private final Label length = Widgets.label("", "note", "take-length");
        private final Label goals = Widgets.label("", "note", "take-goals");
        private final Label branch = Widgets.growing(Widgets.label("", "note"));
        private final Button compare = Widgets.styled(
                Widgets.iconButton(
                        MaterialDesignC.COMPARE_HORIZONTAL,
                        "Compare with the current take",
                        () -> model.toggleComparison(getItem().take())),
                "compare-take");
        private final Button name = Widgets.styled(
                Widgets.iconButton(
                        MaterialDesignC.CONTENT_SAVE_OUTLINE,
                        "Name it, and save it as a recording",
                        () -> askName.accept(getItem().take())),
                "name-take");
        private final HBox content =
                Widgets.styled(new HBox(dot, title, length, goals, branch, compare, name), "cells", "take");

        RowCell() {
            setPrefWidth(0);
            branch.setMinWidth(0);
            content.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY) {
                    returnTo(getItem());
                }
            });
        }

        @Override
        protected void updateItem(TakesModel.@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setGraphic(row == null || blank ? null : content);
            if (row != null && !blank) {
                dot.setFill(
                        row.current() ? Theme.ACCENT : Theme.ofTake(row.take().number()));
                title.setText(row.take().title());
                length.setText(row.length());
                goals.setText(row.goals());
                Widgets.show(goals, !row.goals().isEmpty());
                branch.setText(row.branch());
                compare.setVisible(model.canCompare(row.take()));
                Widgets.setHighlighted(compare, row.compared());
                Widgets.setHighlighted(content, row.current());
            }
        }
    }
}
