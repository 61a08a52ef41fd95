package dev.fermata.editor.panel.steps;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Lists the steps of the paused frame, and beside them what it cost. Selecting a step shows the world after it. */
final class StepsPanel extends HBox {
    private static final PseudoClass SCRIPT = PseudoClass.getPseudoClass("script");

    /** Scrolling to a row leaves this many rows in view above it. */
    private static final int ROWS_ABOVE = 2;

    private final StepsModel model;
    private final ListView<StepsModel.Row> steps = new ListView<>();
    private final ListView<StepsModel.CostRow> costs = new ListView<>();
    private final Label empty = Widgets.hint("");
    private final Label stepsTitle = Widgets.label("Show the world after", "note", "steps-heading");
    private final Label costTitle = Widgets.label("", "note", "steps-heading");
    private final VBox costColumn = Widgets.styled(new VBox(costTitle, Widgets.growing(costs)), "frame-costs");
    private final CheckBox onlySelected = Focus.byTabOnly(new CheckBox("Only the selection"));
    private boolean refreshing;

    StepsPanel(StepsModel model, List<Button> buttons, Updates updates) {
        this.model = model;
        onlySelected.selectedProperty().bindBidirectional(model.onlySelected());
        Widgets.setTooltip(onlySelected, "Stop only at the scripts of the selection");
        steps.setId("frame-steps");
        steps.setFixedCellSize(18);
        steps.setPlaceholder(empty);
        steps.setCellFactory(list -> new StepCell());
        steps.getSelectionModel().selectedItemProperty().subscribe((was, row) -> {
            if (row != null && !refreshing) {
                model.show(row);
            }
        });
        costs.setId("frame-costs");
        costs.setFixedCellSize(18);
        costs.setCellFactory(list -> new CostCell());
        HBox heading = Widgets.styled(new HBox(stepsTitle, Widgets.spacer(), onlySelected), "cells");
        heading.getChildren().addAll(buttons);
        getChildren().addAll(Widgets.growing(new VBox(heading, Widgets.growing(steps))), costColumn);
        getStyleClass().add("panel");
        updates.add(this::refresh).on(model.changed()).on(visibleProperty());
    }

    private void refresh() {
        if (!isVisible()) {
            return;
        }
        model.list();
        empty.setText(model.emptyText());
        costTitle.setText(model.costTitle());
        costs.getItems().setAll(model.costs());
        Widgets.show(costColumn, !costs.getItems().isEmpty());
        // The rows stay while the copy runs, so that they don't flicker from frame to frame.
        if (!model.isWorking()) {
            refreshing = true;
            showSteps(model.rows());
            refreshing = false;
        }
    }

    private void showSteps(List<StepsModel.Row> rows) {
        if (!rows.equals(steps.getItems())) {
            steps.getItems().setAll(rows);
        }
        stepsTitle.setVisible(!rows.isEmpty());
        int index = rows.stream().map(StepsModel.Row::step).toList().indexOf(model.position());
        if (index != steps.getSelectionModel().getSelectedIndex()) {
            steps.getSelectionModel().select(index);
            if (model.isInside()) {
                steps.scrollTo(Math.max(0, index - ROWS_ABOVE));
            }
        }
    }

    private static final class StepCell extends ListCell<StepsModel.Row> {
        @Override
        protected void updateItem(StepsModel.@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setText(row == null || blank ? null : row.text());
            pseudoClassStateChanged(SCRIPT, row != null && row.isScript());
        }
    }

    private static final class CostCell extends ListCell<StepsModel.CostRow> {
        private final Label name = new Label();
        private final Label time = Widgets.label("", "counter");
        private final HBox content = new HBox(name, Widgets.spacer(), time);

        CostCell() {
            setPrefWidth(0);
            time.setMinWidth(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(StepsModel.@Nullable CostRow row, boolean blank) {
            super.updateItem(row, blank);
            setGraphic(row == null || blank ? null : content);
            if (row != null) {
                name.setText(row.name());
                time.setText(row.time());
                pseudoClassStateChanged(SCRIPT, row.isScript());
            }
        }
    }
}
