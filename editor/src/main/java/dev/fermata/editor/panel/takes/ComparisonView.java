package dev.fermata.editor.panel.takes;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.take.TakeComparison;
import dev.fermata.runtime.take.Takes;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the first frame and the fields in which the compared take and the current one differ. */
final class ComparisonView extends VBox {
    private final TakesModel model;
    private final Reporter reporter;
    private final Button heading;
    private final ListView<TakeComparison.Difference> fields = Widgets.growing(new ListView<>());

    ComparisonView(TakesModel model, Reporter reporter, Updates updates) {
        this.model = model;
        this.reporter = reporter;
        heading = Widgets.link("", "Go to that frame", model::goToDifference);
        heading.setId("first-difference");
        fields.setId("differences");
        fields.setFixedCellSize(18);
        fields.setCellFactory(view -> new FieldCell());
        Widgets.onEnter(fields, this::plot);
        getChildren().addAll(heading, fields);
        getStyleClass().add("comparison");
        HBox.setHgrow(this, Priority.ALWAYS);
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        Widgets.show(this, model.compared().isPresent());
        model.compared()
                .ifPresent(other -> heading.setText("Take " + other.number() + " → take "
                        + model.current().map(Takes.Entry::number).orElse(0) + ": "
                        + model.comparison().map(TakeComparison::describe).orElse("comparing…")));
        List<TakeComparison.Difference> found =
                model.comparison().map(TakeComparison::fields).orElse(List.of());
        if (!found.equals(fields.getItems())) {
            fields.getItems().setAll(found);
        }
    }

    private void plot(TakeComparison.Difference field) {
        reporter.attempt(() -> model.plot(field));
    }

    private final class FieldCell extends ListCell<TakeComparison.Difference> {
        private final Button what =
                Widgets.styled(Widgets.link("", "Plot it for both takes", () -> plot(getItem())), "line-text");
        private final Label values = Widgets.label("", "line-text", "level-pause");
        private final HBox content = Widgets.styled(new HBox(what, values), "cells");

        FieldCell() {
            setPrefWidth(0);
            Focus.never(what);
            what.setMinWidth(USE_PREF_SIZE);
        }

        @Override
        protected void updateItem(TakeComparison.@Nullable Difference field, boolean blank) {
            super.updateItem(field, blank);
            setGraphic(field == null || blank ? null : content);
            if (field != null && !blank) {
                what.setText(field.what());
                values.setText(field.first() + " → " + field.second());
            }
        }
    }
}
