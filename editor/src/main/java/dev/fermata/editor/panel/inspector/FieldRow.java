package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** Shows a row's label, the arrow that reverts it, and an editor for each of its fields. */
final class FieldRow extends VBox {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");

    private final RowModel model;
    private final Map<InspectedField, ValueEditor> editors = new LinkedHashMap<>();
    private final Label label;
    private final Button revert;

    FieldRow(RowModel model, ValueEditors factory, InspectorMenus menus) {
        this.model = model;
        label = Widgets.label(model.label(), "field-label");
        Widgets.setTooltip(label, model.tooltip());
        revert = Widgets.styled(Widgets.iconButton(MaterialDesignR.RESTORE, "Revert", model::revert), "revert");
        revert.setId("revert-" + model.first().path().replace('.', '-'));
        for (InspectedField field : model.fields()) {
            ValueEditor editor = factory.create(field.slot().type(), field);
            editor.node().setId("field-" + field.path().replace('.', '-'));
            editor.node().setAccessibleText(field.label());
            editors.put(field, editor);
        }
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            event.consume();
            Widgets.popUp(menus.ofFields(fieldsUnder(event)), this, event);
        });
        HBox line = Widgets.styled(new HBox(label, revert), "field-line");
        getChildren().add(line);
        getStyleClass().add("lines");
        if (editors.size() > 1) {
            line.getChildren()
                    .add(Widgets.growing(SideBySide.row(editors.entrySet().stream()
                            .map(each ->
                                    SideBySide.lettered(each.getKey().slot().name(), each.getValue()))
                            .toList())));
        } else {
            ValueEditor single = editors.values().iterator().next();
            single.scrubBy(label);
            single.node().setMinWidth(0);
            (single.isWide() ? this : line).getChildren().add(Widgets.growing(single.node()));
        }
    }

    RowModel model() {
        return model;
    }

    void refresh(Baseline baseline) {
        editors.forEach((field, editor) -> {
            editor.show(field.values());
            editor.node().pseudoClassStateChanged(CHANGED, field.changedInFrame(baseline));
        });
        label.pseudoClassStateChanged(OVERRIDDEN, model.isOverridden(baseline));
        revert.setVisible(model.canRevert(baseline));
    }

    /** An editor stands for its own field, and the label for all of the row's. */
    private List<InspectedField> fieldsUnder(ContextMenuEvent event) {
        return editors.entrySet().stream()
                .filter(each -> event.getTarget() instanceof Node target
                        && Focus.isWithin(target, each.getValue().node()))
                .findFirst()
                .map(each -> List.of(each.getKey()))
                .orElse(model.fields());
    }
}
