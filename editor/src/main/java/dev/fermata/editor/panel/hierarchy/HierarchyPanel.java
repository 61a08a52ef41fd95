package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.EntityMenu;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.DockActions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuGroup;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lists the entities, to select, rename, hide, lock and rearrange. The selection is the session's, not the list's. */
public final class HierarchyPanel extends VBox {
    private final Session session;
    private final Outline outline;
    private final TextField filter = Widgets.search("Filter", "hierarchy-filter");
    private final ListView<Outline.Row> list = new ListView<>();
    private final Label placeholder = Widgets.hint("");
    private final List<HierarchyCell> cells = new ArrayList<>();
    private final Changed rowsChanged = new Changed();
    private final Changed selectionChanged = new Changed();

    /** The ids of the row that Shift extends from, and of the one that the arrow keys move. */
    private String anchor = "";

    private String lead = "";
    private @Nullable String renaming;

    public HierarchyPanel(Session session) {
        this.session = session;
        outline = new Outline(session.stage().world());
        Actions actions = session.actions();
        actions.bind(HierarchyActions.RENAME, () -> rename(session.selected().get(0)))
                .enabledWhen(() -> session.selected().size() == 1);

        MenuButton create = Widgets.styled(Widgets.menuButton("", () -> actions.items(MenuGroup.CREATE)), "icon");
        create.setId("create");
        Focus.never(create);
        create.setGraphic(new FontIcon(MaterialDesignP.PLUS));
        Widgets.explain(create, "Create an entity");

        RowMoves moves = new RowMoves(session, outline);
        moves.bind();
        RowDrag drag = new RowDrag(session, list, moves);
        EntityMenu menu = new EntityMenu(session.selection(), session.actions(), session.menus());
        list.setId("hierarchy");
        // It takes the room that is left, and so none from the panel under it.
        list.setPrefHeight(0);
        list.setFixedCellSize(HierarchyCell.HEIGHT);
        list.setPlaceholder(placeholder);
        list.setCellFactory(view -> {
            HierarchyCell cell = new HierarchyCell(this, session, drag);
            cells.add(cell);
            return cell;
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        list.setOnContextMenuRequested(event -> menu.show(list, event.getScreenX(), event.getScreenY()));
        getChildren().addAll(Widgets.header("Hierarchy", create), filter, Widgets.growing(list));
        getStyleClass().add("panel");
    }

    public void refresh() {
        boolean newSelection = selectionChanged.since(session.selection().ids());
        if (newSelection && session.selected().size() == 1) {
            outline.reveal(session.selected().get(0));
        }
        boolean newRows = rowsChanged.since(session.outline(), outline.revision(), filter.getText());
        if (newRows) {
            List<Outline.Row> rows = outline.rows(session.stage().world(), filter.getText());
            if (!rows.equals(list.getItems())) {
                list.getItems().setAll(rows);
            }
            placeholder.setText(
                    filter.getText().isBlank()
                            ? "Nothing here yet. Press + to create an entity."
                            : "No name, tag or script matches.");
        }
        if (newRows || newSelection) {
            cells.forEach(HierarchyCell::redraw);
        }
        if (newSelection && session.selected().size() == 1) {
            anchor = session.selected().get(0).id();
            lead = anchor;
            scrollTo(indexOf(lead));
        }
    }

    Outline outline() {
        return outline;
    }

    boolean isRenaming(EntityNode entity) {
        return entity.id().equals(renaming);
    }

    void rename(EntityNode entity) {
        session.actions().switchOn(DockActions.SHOW_HIERARCHY);
        renaming = entity.id();
        scrollTo(indexOf(entity.id()));
        cells.forEach(HierarchyCell::redraw);
    }

    void endRename() {
        renaming = null;
        cells.forEach(HierarchyCell::redraw);
    }

    /** Selects as a click on the row does: alone, in addition with Ctrl, or as the end of a range with Shift. */
    void choose(int index, boolean shift, boolean shortcut) {
        String id = list.getItems().get(index).entity().id();
        int from = indexOf(anchor);
        lead = id;
        if (shift && from >= 0) {
            session.selection()
                    .set(list.getItems().subList(Math.min(from, index), Math.max(from, index) + 1).stream()
                            .map(row -> row.entity().id())
                            .toList());
            return;
        }
        anchor = id;
        if (shortcut) {
            session.selection().toggle(id);
        } else {
            session.selection().set(id);
        }
    }

    private void key(KeyEvent event) {
        if (event.getTarget() != list
                || list.getItems().isEmpty()
                || !event.getCode().isArrowKey()) {
            return;
        }
        event.consume();
        int index = indexOf(lead);
        Outline.Row row = list.getItems().get(Math.max(0, index));
        boolean branch = !row.entity().children().isEmpty();
        KeyCode key = event.getCode();
        if (branch && key == (row.open() ? KeyCode.LEFT : KeyCode.RIGHT)) {
            outline.setOpen(row.entity(), !row.open());
            return;
        }
        int next = key == KeyCode.UP
                ? index - 1
                : key == KeyCode.LEFT ? indexOf(row.entity().treePosition().parent()) : index + 1;
        if (next >= 0 && next < list.getItems().size()) {
            choose(next, event.isShiftDown(), false);
            scrollTo(next);
        }
    }

    private int indexOf(String id) {
        return IntStream.range(0, list.getItems().size())
                .filter(i -> list.getItems().get(i).entity().id().equals(id))
                .findFirst()
                .orElse(-1);
    }

    /** Only as far as it takes, and not at all if the row shows. */
    private void scrollTo(int index) {
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first != null && last != null && (index < first.getIndex() || index > last.getIndex())) {
                list.scrollTo(Math.max(
                        0, index < first.getIndex() ? index : index - (last.getIndex() - first.getIndex()) + 1));
            }
        }
    }
}
