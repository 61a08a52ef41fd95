package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.Selection;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** Handles the mouse while rows are dragged, and while anything is dragged over them. */
record RowDrag(RowDrops drops, DragAndDrop dragged, Selection selection) {
    void install(ListView<Outline.Row> list) {
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                dragged.eyedropper().cancel();
                end();
            }
        });
        // The target gets the drop after this event, so the drag ends later.
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::end));
    }

    void install(ListCell<Outline.Row> cell) {
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty()
                    && event.isPrimaryButtonDown()
                    && !dragged.eyedropper().isActive()) {
                EntityNode entity = cell.getItem().entity();
                dragged.setEntities(selection.contains(entity) ? selection.ids() : List.of(entity.id()));
                cell.startFullDrag();
            }
        });
        cell.setOnMouseDragOver(event -> {
            boolean picks = !cell.isEmpty()
                    && dragged.eyedropper().accepts(cell.getItem().entity());
            highlight(
                    cell,
                    picks
                            ? Optional.of(RowDrops.Zone.INSIDE)
                            : zoneAt(cell, event).filter(zone -> !cell.isEmpty()));
            scrollAtEdges(cell.getListView(), event);
        });
        cell.setOnMouseDragExited(event -> highlight(cell, Optional.empty()));
        cell.setOnMouseDragReleased(event -> {
            highlight(cell, Optional.empty());
            if (!offerToEyedropper(cell)) {
                zoneAt(cell, event).ifPresent(zone -> drops.drop(cell.isEmpty() ? null : cell.getItem(), zone));
            }
        });
    }

    /** Gives the row's entity to the eyedropper, and says whether that was waiting. */
    boolean offerToEyedropper(ListCell<Outline.Row> cell) {
        boolean waiting = dragged.eyedropper().isActive();
        if (!cell.isEmpty()) {
            dragged.eyedropper().pick(cell.getItem().entity());
        }
        return waiting;
    }

    boolean isDraggingRows() {
        return !dragged.entities().isEmpty();
    }

    private void end() {
        dragged.setEntities(List.of());
    }

    private Optional<RowDrops.Zone> zoneAt(ListCell<Outline.Row> cell, MouseEvent event) {
        return drops.zoneAt(cell.isEmpty() ? null : cell.getItem(), event.getY() / cell.getHeight());
    }

    private static void highlight(ListCell<Outline.Row> cell, Optional<RowDrops.Zone> target) {
        for (RowDrops.Zone zone : RowDrops.Zone.values()) {
            cell.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("drop-" + zone.name().toLowerCase(Locale.ROOT)),
                    target.equals(Optional.of(zone)));
        }
    }

    private static void scrollAtEdges(ListView<Outline.Row> list, MouseEvent event) {
        double y = list.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
        double edge = HierarchyCell.HEIGHT / 2;
        if ((y < edge || y > list.getHeight() - edge) && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(y < edge ? -edge : edge);
        }
    }
}
