package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Drags rows to a new place or to a field of the inspector, and takes assets that are dropped on a row. */
final class RowDrag {
    /** Where in a row the mouse is, which says where the dragged entities go. */
    private enum Zone {
        BEFORE,
        INSIDE,
        AFTER;

        PseudoClass style() {
            return PseudoClass.getPseudoClass("drop-" + name().toLowerCase(Locale.ROOT));
        }
    }

    private final Session session;
    private final ListView<Outline.Row> list;
    private final RowMoves moves;

    RowDrag(Session session, ListView<Outline.Row> list, RowMoves moves) {
        this.session = session;
        this.list = list;
        this.moves = moves;
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                end();
            }
        });
        // After the target has had the drop.
        list.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(this::end));
    }

    void install(ListCell<Outline.Row> cell) {
        cell.setOnDragDetected(event -> {
            if (!cell.isEmpty() && event.isPrimaryButtonDown()) {
                EntityNode entity = cell.getItem().entity();
                session.setDraggedEntities(
                        session.selection().contains(entity)
                                ? session.selection().ids()
                                : List.of(entity.id()));
                cell.startFullDrag();
            }
        });
        cell.setOnMouseDragOver(event -> {
            Zone zone = session.dragged().isPresent() ? Zone.INSIDE : zone(cell, event);
            mark(cell, !cell.isEmpty() && (session.dragged().isPresent() || accepts(parent(cell, zone))) ? zone : null);
            scrollAtEdges(event);
        });
        cell.setOnMouseDragExited(event -> mark(cell, null));
        cell.setOnMouseDragReleased(event -> {
            mark(cell, null);
            session.dragged()
                    .ifPresentOrElse(
                            asset -> drop(asset, parent(cell, Zone.INSIDE)), () -> drop(cell, zone(cell, event)));
        });
    }

    private void drop(Asset asset, EntityNode target) {
        EntityPlacer placing = session.context().placer();
        if (asset.kind() == Asset.Kind.SCRIPT) {
            session.attempt(() -> placing.attach(asset, target.isRoot() ? List.of() : List.of(target)));
        } else {
            placing.place(asset, session.stage().transforms().toWorld(target).origin(), target);
        }
    }

    private void drop(ListCell<Outline.Row> cell, Zone zone) {
        EntityNode parent = parent(cell, zone);
        if (!accepts(parent)) {
            return;
        }
        List<EntityNode> siblings = parent.children();
        int index = cell.isEmpty() || zone == Zone.INSIDE
                ? siblings.size()
                : siblings.indexOf(cell.getItem().entity()) + (zone == Zone.AFTER ? 1 : 0);
        moves.put(session.draggedEntities(), parent, index);
    }

    private boolean accepts(EntityNode parent) {
        List<EntityNode> dragged = session.draggedEntities();
        return !dragged.isEmpty() && !parent.selfOrAncestor(dragged::contains);
    }

    private void end() {
        session.setDraggedEntities(List.of());
    }

    /** Below the last row is the top level. */
    private EntityNode parent(ListCell<Outline.Row> cell, Zone zone) {
        EntityNode entity = cell.isEmpty() ? null : cell.getItem().entity();
        return Objects.requireNonNullElse(
                entity == null || zone == Zone.INSIDE ? entity : entity.parent(),
                session.stage().world().root());
    }

    /** The gap under an open branch leads to its children, so there is no "after" there. */
    private static Zone zone(ListCell<Outline.Row> cell, MouseEvent event) {
        double share = event.getY() / cell.getHeight();
        boolean open = !cell.isEmpty()
                && cell.getItem().open()
                && !cell.getItem().entity().children().isEmpty();
        return share < 0.25 ? Zone.BEFORE : share > 0.75 && !open ? Zone.AFTER : Zone.INSIDE;
    }

    private static void mark(ListCell<Outline.Row> cell, @Nullable Zone zone) {
        Arrays.stream(Zone.values()).forEach(each -> cell.pseudoClassStateChanged(each.style(), each == zone));
    }

    private void scrollAtEdges(MouseEvent event) {
        double y = list.sceneToLocal(event.getSceneX(), event.getSceneY()).getY();
        double edge = HierarchyCell.HEIGHT / 2;
        if ((y < edge || y > list.getHeight() - edge) && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollPixels(y < edge ? -edge : edge);
        }
    }
}
