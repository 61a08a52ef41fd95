package dev.fermata.editor.panel.keep;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.panel.keep.KeepModel.Row;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.cell.CheckBoxTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Lists the hand edits of ended plays, to keep all, some or none. It blocks nothing, and stays until it is answered. */
final class KeepBar extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS_SHOWN = 6;

    private final KeepModel model;
    private final Reporter reporter;
    private final Runnable focusViewport;
    private final Label title = Widgets.growing(Widgets.label("", "notice-title"));
    private final TableView<Row> table = new TableView<>();
    private final TableColumn<Row, String> note =
            column("Note", row -> row.edit().caveat().text(), 180);
    private final Button keepTicked;

    KeepBar(KeepModel model, Reporter reporter, Updates updates, Runnable focusViewport) {
        this.focusViewport = focusViewport;
        this.model = model;
        this.reporter = reporter;
        keepTicked = Widgets.styled(
                button(
                        "keep-ticked",
                        "Keep ticked",
                        "Apply the ticked edits to the scene, as one step of undo",
                        model::keepTicked),
                "accent");
        Button all = button("keep-all", "Keep all", "Apply every edit in the list, ticked or not", model::keepAll);
        Button none = button(
                "keep-none",
                "Discard",
                "Leave the scene as it was before Play. Undo brings this list back.",
                model::discardAll);
        TableColumn<Row, Boolean> tick = new TableColumn<>();
        tick.setCellValueFactory(cell -> cell.getValue().ticked());
        tick.setCellFactory(CheckBoxTableCell.forTableColumn(tick));
        tick.setMinWidth(34);
        tick.setMaxWidth(34);
        tick.setSortable(false);
        table.getColumns()
                .addAll(List.of(
                        tick,
                        column("Entity", Row::entity, 100),
                        column("Field", row -> row.edit().what(), 190),
                        column("Before", row -> row.edit().before(), 80),
                        column("After", row -> row.edit().after(), 80),
                        note));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setEditable(true);
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE && event.getTarget() == table) {
                Optional.ofNullable(table.getFocusModel().getFocusedItem())
                        .map(Row::ticked)
                        .ifPresent(ticked -> ticked.set(!ticked.get()));
                event.consume();
            }
        });
        table.setFixedCellSize(ROW_HEIGHT);
        Button fold = Widgets.iconButton(
                MaterialDesignU.UNFOLD_LESS_HORIZONTAL,
                "Fold or unfold the list",
                () -> Widgets.show(table, !table.isVisible()));
        setId("keep-bar");
        title.setWrapText(true);
        getChildren().addAll(Widgets.styled(new HBox(fold, title, none, all, keepTicked), "notice-line"), table);
        getStyleClass().add("notice");
        Widgets.show(this, false);
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        List<Row> rows = model.rows();
        // JavaFX would give the focus to the next control, which is in another panel.
        if (!model.isShown() && Focus.isWithin(Focus.ownerAround(this), this)) {
            focusViewport.run();
        }
        Widgets.show(this, model.isShown());
        if (!rows.equals(table.getItems())) {
            table.getItems().setAll(rows);
        }
        title.setText(model.title());
        table.setPrefHeight(ROW_HEIGHT * (Math.min(rows.size(), MOST_ROWS_SHOWN) + 1) + 6);
        note.setVisible(rows.stream().anyMatch(Row::hasCaveat));
        keepTicked.setDisable(!model.isAnyTicked());
    }

    private Button button(String id, String text, String hint, Runnable answer) {
        Button button = Widgets.textButton(text, hint, () -> reporter.attempt(answer));
        button.setId(id);

        return button;
    }

    private static TableColumn<Row, String> column(String title, Function<Row, String> text, double width) {
        TableColumn<Row, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setEditable(false);
        return column;
    }
}
