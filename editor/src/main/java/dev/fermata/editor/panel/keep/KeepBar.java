package dev.fermata.editor.panel.keep;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.PlayMode;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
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
public final class KeepBar extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS_SHOWN = 6;

    private record Row(KeepableEdit offer, BooleanProperty ticked) {}

    private final Session session;
    private final PlayMode playMode;
    private final Label title = Widgets.growing(Widgets.label("", "notice-title"));
    private final TableView<Row> table = new TableView<>();
    private final TableColumn<Row, String> note =
            column("Note", offer -> offer.caveat().text(), 180);
    private final Button keepTicked;
    private List<KeepableEdit> shown = List.of();

    public KeepBar(Session session) {
        this.session = session;
        playMode = session.bench().playMode();
        keepTicked = Widgets.styled(
                button("keep-ticked", "Keep ticked", "Apply the ticked edits to the scene, as one step of undo", () -> {
                    Set<KeepableEdit> ticked = Collections.newSetFromMap(new IdentityHashMap<>());
                    table.getItems().stream().filter(row -> row.ticked().get()).forEach(row -> ticked.add(row.offer()));
                    playMode.pendingEdits().keepOnly(ticked::contains);
                }),
                "accent");
        Button all = button(
                "keep-all",
                "Keep all",
                "Apply every edit in the list, ticked or not",
                () -> playMode.pendingEdits().keepOnly(offer -> true));
        Button none = button(
                "keep-none",
                "Discard",
                "Leave the scene as it was before Play. Undo brings this list back.",
                () -> playMode.pendingEdits().keepOnly(offer -> false));

        TableColumn<Row, Boolean> tick = new TableColumn<>();
        tick.setCellValueFactory(cell -> cell.getValue().ticked());
        tick.setCellFactory(CheckBoxTableCell.forTableColumn(tick));
        tick.setMinWidth(34);
        tick.setMaxWidth(34);
        tick.setSortable(false);
        table.getColumns()
                .addAll(List.of(
                        tick,
                        column(
                                "Entity",
                                offer -> (offer.scene().isEmpty() ? "" : Folders.stem(Path.of(offer.scene())) + ": ")
                                        + offer.entity(),
                                100),
                        column("Field", KeepableEdit::what, 190),
                        column("Before", KeepableEdit::before, 80),
                        column("After", KeepableEdit::after, 80),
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
    }

    public void refresh(boolean editing) {
        List<KeepableEdit> offers = playMode.pendingEdits().all();
        // In a play it would cover the game. It comes back at Stop, with that play's edits added.
        Widgets.show(this, editing && !offers.isEmpty());
        if (offers != shown) {
            shown = offers;
            title.setText("Keep " + Widgets.count(offers.size(), "hand edit", "hand edits") + " from the play?");
            table.getItems()
                    .setAll(offers.stream()
                            .map(offer -> new Row(
                                    offer, new SimpleBooleanProperty(offer.caveat() == KeepableEdit.Caveat.NONE)))
                            .toList());
            table.setPrefHeight(ROW_HEIGHT * (Math.min(offers.size(), MOST_ROWS_SHOWN) + 1) + 6);
            note.setVisible(offers.stream().anyMatch(offer -> offer.caveat() != KeepableEdit.Caveat.NONE));
        }
        keepTicked.setDisable(
                table.getItems().stream().noneMatch(row -> row.ticked().get()));
    }

    private Button button(String id, String text, String hint, Runnable answer) {
        Button button = Widgets.textButton(text, hint, () -> session.attempt(answer));
        button.setId(id);

        return button;
    }

    private static TableColumn<Row, String> column(String title, Function<KeepableEdit, String> text, double width) {
        TableColumn<Row, String> column = new TableColumn<>(title);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue().offer())));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setEditable(false);
        return column;
    }
}
