package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;

/** Shows rows about hits. A field's button, Enter or a double click asks who changed that field. */
final class HitTree extends TreeView<HitRow> {
    /** Scrolling to a row leaves this many rows in view above it. */
    private static final int ROWS_ABOVE = 3;

    private final Consumer<HitRow> askWhy;
    private List<HitRow> shown = List.of();
    private boolean selectingQuietly;

    HitTree(Consumer<HitRow> chosen, Consumer<HitRow> askWhy) {
        this.askWhy = askWhy;
        setId("hits");
        setShowRoot(false);
        setRoot(new TreeItem<>());
        setFixedCellSize(19);
        setCellFactory(tree -> new RowCell());
        getSelectionModel().selectedItemProperty().subscribe((was, item) -> {
            if (item != null && !selectingQuietly) {
                chosen.accept(item.getValue());
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            TreeItem<HitRow> item = getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && item != null) {
                (item.getValue().field().isEmpty() ? chosen : askWhy).accept(item.getValue());
            }
        });
    }

    /** Showing the same list again leaves the tree as the user has unfolded it. */
    void show(List<HitRow> rows) {
        if (rows != shown) {
            shown = rows;
            quietly(() -> {
                getSelectionModel().clearSelection();
                getRoot().getChildren().setAll(rows.stream().map(HitTree::item).toList());
            });
            scrollTo(0);
        }
    }

    /** Selects the first hit of a frame among the children of the top rows, unless the selection is in that frame. */
    void selectFrame(long frame) {
        Predicate<TreeItem<HitRow>> inFrame = item -> item.getValue().frame().equals(OptionalLong.of(frame));
        if (Optional.ofNullable(getSelectionModel().getSelectedItem())
                .filter(inFrame)
                .isPresent()) {
            return;
        }
        quietly(() -> {
            getSelectionModel().clearSelection();
            getRoot().getChildren().stream()
                    .filter(TreeItem::isExpanded)
                    .flatMap(group -> group.getChildren().stream())
                    .filter(inFrame)
                    .findFirst()
                    .ifPresent(item -> {
                        getSelectionModel().select(item);
                        scrollTo(Math.max(0, getRow(item) - ROWS_ABOVE));
                    });
        });
    }

    private void quietly(Runnable change) {
        selectingQuietly = true;
        try {
            change.run();
        } finally {
            selectingQuietly = false;
        }
    }

    private static TreeItem<HitRow> item(HitRow row) {
        TreeItem<HitRow> item = new TreeItem<>(row) {
            @Override
            public boolean isLeaf() {
                return row.children().isEmpty();
            }
        };
        item.expandedProperty().subscribe((was, expanded) -> {
            if (expanded && item.getChildren().isEmpty()) {
                item.getChildren().setAll(row.rows().stream().map(HitTree::item).toList());
            }
        });
        item.setExpanded(row.open());
        return item;
    }

    private final class RowCell extends TreeCell<HitRow> {
        private final Button why = Widgets.styled(
                Widgets.iconButton(
                        MaterialDesignH.HISTORY, "Who changed this?  (Enter)", () -> askWhy.accept(getItem())),
                "why");

        RowCell() {
            // Enter on the row does the same, so Tab needn't visit every button.
            why.focusTraversableProperty().unbind();
            why.setFocusTraversable(false);
            setOnMouseClicked(event -> {
                if (event.getClickCount() == 2
                        && !isEmpty()
                        && getTreeItem().isLeaf()
                        && !getItem().field().isEmpty()) {
                    askWhy.accept(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable HitRow row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null || empty ? null : row.toString());
            setGraphic(row == null || empty || row.field().isEmpty() ? null : why);
        }
    }
}
