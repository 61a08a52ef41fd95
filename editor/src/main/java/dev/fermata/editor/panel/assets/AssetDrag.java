package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.runtime.links.Relocation;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Cursor;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Drags rows to a folder of the tree, and an asset to the viewport, the hierarchy or the inspector. */
final class AssetDrag {
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("drop-inside");

    /** Pixels from the list's top and bottom within which a drag scrolls it. */
    private static final double EDGE = 12;

    private final AssetsModel model;
    private final DragAndDrop dragged;
    private final BiConsumer<List<String>, String> moveTo;
    private List<String> paths = List.of();

    /** The last is given the dragged paths and the folder that they were dropped in. */
    AssetDrag(AssetsModel model, DragAndDrop dragged, BiConsumer<List<String>, String> moveTo) {
        this.model = model;
        this.dragged = dragged;
        this.moveTo = moveTo;
    }

    void install(ListView<AssetRow> list) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                end(list);
            }
        });
        // The target gets the drop after this event, so the drag ends later.
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(() -> end(list)));
        list.setOnMouseDragOver(event -> {
            boolean atTop = event.getY() < EDGE;
            if (!paths.isEmpty()
                    && (atTop || event.getY() > list.getHeight() - EDGE)
                    && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollPixels(atTop ? -EDGE : EDGE);
            }
        });
    }

    void install(ListCell<AssetRow> cell) {
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty() && event.isPrimaryButtonDown()) {
                AssetRow row = cell.getItem();
                paths = row.isCell() ? List.of() : cell.isSelected() ? model.selectedPaths() : List.of(row.path());
                dragged.setAsset(row.asset()
                        .filter(asset -> asset.kind() != Asset.Kind.SCENE)
                        .orElse(null));
                cell.startFullDrag();
                cell.getListView().setCursor(Cursor.CLOSED_HAND);
            }
        });
        cell.setOnMouseDragEntered(event -> cell.pseudoClassStateChanged(TARGET, accepts(cell)));
        cell.setOnMouseDragExited(event -> cell.pseudoClassStateChanged(TARGET, false));
        cell.setOnMouseDragReleased(event -> {
            cell.pseudoClassStateChanged(TARGET, false);
            if (accepts(cell)) {
                moveTo.accept(paths, folderOf(cell));
            }
        });
    }

    private boolean accepts(ListCell<AssetRow> cell) {
        String folder = folderOf(cell);
        return Relocation.unmoved(paths).find(folder).isEmpty()
                && paths.stream().anyMatch(path -> !Relocation.folderOf(path).equals(folder));
    }

    /** The room below the last row stands for the project's folder. */
    private static String folderOf(ListCell<AssetRow> cell) {
        return cell.isEmpty() ? "" : cell.getItem().nearestFolder();
    }

    private void end(ListView<AssetRow> list) {
        paths = List.of();
        dragged.setAsset(null);
        list.setCursor(null);
    }
}
