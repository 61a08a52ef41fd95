package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Widgets;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Shows an {@link ObjectTreeModel}. A row keeps its controls for as long as it shows the same kind of value. */
final class ObjectTree extends VBox {
    private final ObjectTreeModel model;
    private final InspectorModel inspector;
    private final ValueEditors editors;
    private final InspectorMenus menus;
    private Map<ObjectRow.Key, ObjectLine> lines = Map.of();

    ObjectTree(ObjectTreeModel model, InspectorModel inspector, ValueEditors editors, InspectorMenus menus) {
        this.model = model;
        this.inspector = inspector;
        this.editors = editors;
        this.menus = menus;
        getStyleClass().add("object-tree");
    }

    void refresh() {
        Map<ObjectRow.Key, ObjectLine> next = new LinkedHashMap<>();
        for (ObjectRow row : model.rows(inspector.baseline())) {
            ObjectLine line = lines.get(row.key());
            if (line == null || !line.fits(row)) {
                line = new ObjectLine(row, model, editors, menus, () -> inspector.toggleFold(model, row.key()));
            }
            line.show(row);
            next.put(row.key(), line);
        }
        lines = next;
        arrange(List.copyOf(next.values()));
        Widgets.show(this, !next.isEmpty());
    }

    /** Lines that stay aren't taken out and put back, which would cost them the focus. */
    private void arrange(List<Node> wanted) {
        if (!getChildren().equals(wanted)) {
            getChildren().retainAll(new HashSet<>(wanted));
            for (int i = 0; i < wanted.size(); i++) {
                if (i == getChildren().size() || getChildren().get(i) != wanted.get(i)) {
                    getChildren().remove(wanted.get(i));
                    getChildren().add(i, wanted.get(i));
                }
            }
        }
    }
}
