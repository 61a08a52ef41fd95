package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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

    private final Supplier<RowModel> model;

    /** One for each of the row's fields, in their order. */
    private final List<ValueEditor> editors = new ArrayList<>();

    private final Label label;
    private final Button revert;

    /** The model may change, as long as it is the same row of the same component. */
    FieldRow(Supplier<RowModel> model, ValueEditors factory, InspectorMenus menus) {
        this.model = model;
        label = Widgets.label(model().label(), "field-label");
        Widgets.setTooltip(label, model().tooltip());
        revert =
                Widgets.styled(Widgets.iconButton(MaterialDesignR.RESTORE, "Revert", () -> model().revert()), "revert");
        revert.setId("revert-" + model().first().path().replace('.', '-'));
        for (InspectedField field : model().fields()) {
            int index = editors.size();
            ValueEditor editor = factory.create(field.slot().type(), ValueBinding.following(() -> field(index)));
            editor.node().setId("field-" + field.path().replace('.', '-'));
            editor.node().setAccessibleText(field.label());
            editors.add(editor);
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
                    .add(Widgets.growing(SideBySide.row(IntStream.range(0, editors.size())
                            .mapToObj(i -> SideBySide.lettered(field(i).slot().name(), editors.get(i)))
                            .toList())));
        } else {
            ValueEditor single = editors.get(0);
            single.scrubBy(label);
            single.node().setMinWidth(0);
            (single.isWide() ? this : line).getChildren().add(Widgets.growing(single.node()));
            single.details().ifPresent(getChildren()::add);
        }
    }

    RowModel model() {
        return model.get();
    }

    boolean hasWideEditor() {
        return editors.stream().anyMatch(ValueEditor::isWide);
    }

    void refresh(Baseline baseline) {
        for (int i = 0; i < editors.size(); i++) {
            editors.get(i).show(field(i).values());
            editors.get(i).node().pseudoClassStateChanged(CHANGED, field(i).changedInFrame(baseline));
        }
        label.pseudoClassStateChanged(OVERRIDDEN, model().isOverridden(baseline));
        revert.setVisible(model().canRevert(baseline));
    }

    /** An editor stands for its own field, and the label for all of the row's. */
    private List<InspectedField> fieldsUnder(ContextMenuEvent event) {
        return IntStream.range(0, editors.size())
                .filter(i -> event.getTarget() instanceof Node target
                        && Focus.isWithin(target, editors.get(i).node()))
                .mapToObj(i -> List.of(field(i)))
                .findFirst()
                .orElse(model().fields());
    }

    private InspectedField field(int index) {
        return model().fields().get(index);
    }
}
