package dev.fermata.editor.panel.changes;

import dev.fermata.editor.panel.changes.ChangesModel.Row;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.FrameDiff;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shows the changes of a frame in a list. A click on one selects its entity. */
final class ChangesPanel extends StackPane {
    private final ChangesModel model;
    private final ListView<Row> list = new ListView<>();
    private final Label empty = Widgets.hint("");
    private final CheckBox onlySelected = new CheckBox("Only the selection");

    ChangesPanel(ChangesModel model, Updates updates) {
        this.model = model;
        onlySelected.selectedProperty().bindBidirectional(model.onlySelected());
        Focus.byTabOnly(onlySelected);
        Widgets.setTooltip(onlySelected, "List only the changes to the selection");
        list.setId("changes");
        list.setFixedCellSize(18);
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new RowCell());
        Widgets.onEnter(list, model::selectEntityOf);
        getChildren().add(list);
        updates.add(this::refresh).on(model.changed()).on(visibleProperty());
    }

    /** The check box for the row of tabs. */
    Node filter() {
        return onlySelected;
    }

    private void refresh() {
        if (isVisible()) {
            List<Row> rows = model.rows();
            if (!rows.equals(list.getItems())) {
                list.getItems().setAll(rows);
            }
            empty.setText(model.emptyText());
        }
    }

    private final class RowCell extends ListCell<Row> {
        private final Label heading = Widgets.label("", "change-writer");
        private final Label what = Widgets.label("", "line-text", "change-what", "link");
        private final Label change = Widgets.label("", "line-text", "level-pause");
        private final HBox content = new HBox(heading, what, change);

        RowCell() {
            change.setMinWidth(140);
            setPrefWidth(0);

            what.setOnMouseClicked(event -> model.selectEntityOf(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean blank) {
            super.updateItem(row, blank);
            setGraphic(row == null || blank ? null : content);
            if (row != null && !blank) {
                heading.setText(row.heading());
                heading.setPrefWidth(row.line().isPresent() ? 170 : USE_COMPUTED_SIZE);
                what.setText(row.line().map(FrameDiff.Line::what).orElse(""));
                change.setText(row.line().map(FrameDiff.Line::change).orElse(""));
            }
        }
    }
}
