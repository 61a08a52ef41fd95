package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetFilter;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** Shows the project's tree, under a search field and a menu of kinds. */
final class AssetsPanel extends VBox {
    /** Pixels around a row's thumbnail. */
    private static final double PADDING = 4;

    private final AssetsModel model;
    private final Thumbnails thumbnails;
    private final Actions actions;
    private final TextField search = Widgets.growing(Widgets.search("Search", "assets-search"));
    private final MenuButton kinds = Widgets.styled(Widgets.menuButton("", this::kindItems), "icon");
    private final ListView<AssetRow> list = new ListView<>();
    private final Label empty = Widgets.hint("");
    private final List<AssetCell> cells = new ArrayList<>();
    private boolean refreshing;

    AssetsPanel(AssetsModel model, Thumbnails thumbnails, AssetDrag drag, Actions actions, Updates updates) {
        this.model = model;
        this.thumbnails = thumbnails;
        this.actions = actions;
        search.textProperty().bindBidirectional(model.filter().search());
        updates.own(
                () -> search.textProperty().unbindBidirectional(model.filter().search()));
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveSearch);
        kinds.setId("asset-kinds");
        kinds.setGraphic(new FontIcon(MaterialDesignF.FILTER_VARIANT));
        Widgets.setTooltip(kinds, "Show only some kinds");

        list.setId(AssetActions.TREE);
        list.setPrefHeight(0);
        list.setPlaceholder(empty);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedItems().subscribe(() -> {
            if (!refreshing) {
                model.select(list.getSelectionModel().getSelectedItems());
            }
        });
        list.setCellFactory(view -> {
            AssetCell cell = new AssetCell(model, thumbnails);
            drag.install(cell);
            cells.add(cell);
            return cell;
        });
        drag.install(list);
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        list.setOnContextMenuRequested(this::showMenu);
        getChildren().addAll(Widgets.styled(new HBox(search, kinds), "asset-search"), Widgets.growing(list));
        getStyleClass().add("panel");
        updates.listen(model.changed(), this::refresh);
        updates.add(this::redraw).on(thumbnails.changed());
    }

    void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    private void refresh() {
        MultipleSelectionModel<AssetRow> selection = list.getSelectionModel();
        List<String> before =
                selection.getSelectedItems().stream().map(AssetRow::key).toList();
        List<AssetRow> selected = model.selection();
        refreshing = true;
        if (!list.getItems().equals(model.rows())) {
            selection.clearSelection();
            list.getItems().setAll(model.rows());
        }
        if (!selected.equals(selection.getSelectedItems())) {
            selection.clearSelection();
            Set<AssetRow> wanted = Set.copyOf(selected);
            selection.selectIndices(
                    -1,
                    IntStream.range(0, model.rows().size())
                            .filter(i -> wanted.contains(model.rows().get(i)))
                            .toArray());
        }
        refreshing = false;
        if (!selected.isEmpty() && !before.contains(selected.get(0).key())) {
            Platform.runLater(this::scrollToSelection);
        }
        empty.setText(model.emptyText());
        Widgets.setHighlighted(kinds, !model.filter().kinds().isEmpty());
    }

    private void scrollToSelection() {
        int index = list.getSelectionModel().getSelectedIndex();
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            IndexedCell<?> first = flow.getFirstVisibleCell();
            IndexedCell<?> last = flow.getLastVisibleCell();
            if (first == null || last == null || index < first.getIndex() || index >= last.getIndex()) {
                list.scrollTo(Math.max(0, index - 2));
            }
        }
    }

    private void redraw() {
        list.setFixedCellSize(thumbnails.side() + PADDING);
        cells.forEach(AssetCell::redraw);
    }

    /** Down and Enter go from the search to its first match. */
    private void leaveSearch(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
            event.consume();
            list.requestFocus();
            list.getSelectionModel().clearSelection();
            model.rows().stream()
                    .filter(row -> !row.folder() || !model.filter().isActive())
                    .findFirst()
                    .ifPresent(list.getSelectionModel()::select);
        }
    }

    private void onKey(KeyEvent event) {
        Consumer<AssetRow> command = switch (event.getCode()) {
            case LEFT -> model::goOut;
            case RIGHT -> model::goIn;
            case ENTER -> model::activate;
            default -> null;
        };
        AssetRow row = list.getFocusModel().getFocusedItem();
        if (command != null && row != null) {
            event.consume();
            command.accept(row);
        }
    }

    private void showMenu(ContextMenuEvent event) {
        List<MenuItem> items = new ArrayList<>();
        List<AssetRow> selected = model.selection();
        if (selected.size() == 1) {
            items.addAll(Widgets.items(model.commandsOf(selected.get(0))));
            items.add(new SeparatorMenuItem());
        }
        items.addAll(actions.items(AssetActions.FILES));
        Widgets.popUp(items, list, event);
    }

    private List<MenuItem> kindItems() {
        AssetFilter filter = model.filter();
        List<MenuItem> items =
                new ArrayList<>(List.of(kindItem("All files", filter.kinds().isEmpty(), Set.of())));
        for (Asset.Kind kind : Asset.Kind.values()) {
            Set<Asset.Kind> flipped = new HashSet<>(filter.kinds());
            boolean shown = !flipped.add(kind);
            flipped.removeIf(each -> shown && each == kind);
            String plural = kind.name().charAt(0)
                    + kind.name().substring(1).toLowerCase(Locale.ROOT).replaceFirst("s?$", "s");
            items.add(kindItem(plural, shown, flipped));
        }
        items.addAll(List.of(new SeparatorMenuItem(), actions.item(AssetActions.LARGE_THUMBNAILS)));
        return items;
    }

    private MenuItem kindItem(String label, boolean ticked, Set<Asset.Kind> next) {
        CheckMenuItem item = new CheckMenuItem(label);
        item.setSelected(ticked);
        item.setOnAction(event -> model.filter().setKinds(next));
        return item;
    }
}
