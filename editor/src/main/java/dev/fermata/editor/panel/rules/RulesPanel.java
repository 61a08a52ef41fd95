package dev.fermata.editor.panel.rules;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the rule editor, or else says why there is nothing to edit. */
final class RulesPanel extends StackPane {
    private final RulesModel model;
    private final Supplier<RuleEditor> newEditor;
    private final Label hint = Widgets.hint("");
    private final VBox empty;

    /** It is made when first needed, since most scenes have no rule layer. */
    private @Nullable RuleEditor editor;

    RulesPanel(RulesModel model, Supplier<RuleEditor> newEditor, Actions actions, Updates updates) {
        this.model = model;
        this.newEditor = newEditor;
        Button create = Widgets.textButton(
                "New rule layer…", "Add a rule layer to the scene", actions.get(RuleActions.NEW_LAYER)::run);
        create.setId("first-rule-layer");
        empty = new VBox(8, hint, create);
        empty.setAlignment(Pos.CENTER);
        getStyleClass().add("rules");
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        hint.setText(model.hint());
        VBox shown = empty;
        if (model.set().isPresent()) {
            editor = editor == null ? newEditor.get() : editor;
            editor.refresh();
            shown = editor;
        }
        if (!getChildren().contains(shown)) {
            getChildren().setAll(shown);
        }
    }
}
