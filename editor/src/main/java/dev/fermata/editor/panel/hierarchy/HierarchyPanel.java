package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.popup.EntityMenu;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.viewport.ViewActions;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows the {@link HierarchyModel} in a list. The list's own selection is never used. */
final class HierarchyPanel extends VBox {
    private final HierarchyModel model;
    private final ListView<Outline.Row> list = new ListView<>();
    private final Label placeholder = Widgets.hint("");
    private final List<HierarchyCell> cells = new ArrayList<>();
    private List<Outline.Row> shown = List.of();

    HierarchyPanel(HierarchyModel model, RowDrag drag, EntityMenu menu, Actions actions, Updates updates) {
        this.model = model;
        TextField filter = Widgets.search("Filter", "hierarchy-filter");
        filter.textProperty().bindBidirectional(model.filter());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
                event.consume();
                list.requestFocus();
                model.selectFirstMatch();
            }
        });

        list.setId("hierarchy");
        // The list gets only the room that is left, so it takes none from the panel below.
        list.setPrefHeight(0);
        list.setFixedCellSize(HierarchyCell.HEIGHT);
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> {
            HierarchyCell cell = new HierarchyCell(
                    model, drag, () -> actions.get(ViewActions.FRAME).run());
            cells.add(cell);
            return cell;
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget() == list && event.getCode().isArrowKey()) {
                event.consume();
                model.navigate(event.getCode(), event.isShiftDown());
            }
        });
        list.setOnContextMenuRequested(event -> menu.show(list, event.getScreenX(), event.getScreenY()));
        drag.install(list);
        getChildren().addAll(filter, Widgets.growing(list));
        getStyleClass().add("panel");

        // A cell's index must mean the same row in the model, so the list follows at once.
        updates.listen(model.changed(), this::refresh);
        updates.listen(model.scrollRequested(), this::scrollTo);
    }

    private void refresh() {
        if (model.rows() != shown && !model.rows().equals(shown)) {
            // A change within a list would have the skin visit each of its rows.
            list.setItems(FXCollections.observableList(model.rows()));
        }
        shown = model.rows();
        placeholder.setText(model.emptyText());
        cells.forEach(HierarchyCell::redraw);
    }

    /** Scrolls only as far as it takes, and not at all if the row is in view. */
    private void scrollTo(int index) {
        // The list scrolls no further than the rows that it has laid out.
        list.layout();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            double range = flow.getCellCount() * HierarchyCell.HEIGHT - flow.getHeight();
            double top = flow.getPosition() * range;
            double rowTop = index * HierarchyCell.HEIGHT;
            double wanted = Math.min(rowTop, Math.max(top, rowTop + HierarchyCell.HEIGHT - flow.getHeight()));
            if (range > 0 && wanted != top) {
                flow.setPosition(Math.min(1, wanted / range));
            }
        }
    }

    /** The menu that creates entities, for the row of tabs. */
    static MenuButton createButton(Actions actions) {
        MenuButton create = Widgets.styled(Widgets.menuButton("", () -> actions.items(MenuGroup.CREATE)), "icon");
        create.setId("create");
        Focus.never(create);
        create.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        Widgets.setTooltip(create, "Create an entity");
        return create;
    }
}
