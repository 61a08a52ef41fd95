package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Names the prefab of the selected entity, offers to edit it, and unfolds to the overrides of its instance. */
final class PrefabBar extends VBox {
    private static final ActionId SHOW_OVERRIDES = ActionId.named("show-overrides", "Show overrides")
            .keys("Shift+O")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.PREFAB, 18)
            .in(MenuGroup.SELECTION_PREFAB, 18)
            .build();

    private final InstanceModel model;
    private final Actions actions;
    private final Label title = Widgets.label("", "prefab-name");
    private final Label note = Widgets.label("", "note");
    private final Label problem = Widgets.styled(Widgets.hint(""), "level-warning");
    private final FontIcon chevron = new FontIcon();
    private final Button fold = Widgets.link("", "Show or hide the overrides", this::toggle);
    private final OverrideList overrides;
    private boolean unfolded;

    PrefabBar(InstanceModel model, Actions actions, Updates updates) {
        this.model = model;
        this.actions = actions;
        overrides = new OverrideList(model);
        title.setGraphic(new FontIcon(MaterialDesignC.CUBE_OUTLINE));
        fold.setId("fold-overrides");
        fold.setGraphic(chevron);
        HBox source = new HBox(
                title,
                note,
                Widgets.spacer(),
                actions.button(SharedActions.EDIT_IN_PLACE),
                actions.button(SharedActions.EDIT_PREFAB));
        HBox all = new HBox(
                fold,
                Widgets.spacer(),
                actionButton("Revert all", SharedActions.REVERT_PREFAB),
                actionButton("Apply all", SharedActions.APPLY_PREFAB));
        getChildren().addAll(Widgets.styled(source, "cells"), Widgets.styled(all, "cells"), problem, overrides);
        getStyleClass().add("prefab-bar");
        updates.add(this::refresh).on(model.changed());
    }

    /** Adds the action that brings the inspector to the front, unfolds the list and gives it the focus. */
    void bindAction(Runnable revealPanel) {
        actions.bind(SHOW_OVERRIDES, () -> {
                    revealPanel.run();
                    unfolded = true;
                    refresh();
                    overrides.focus();
                })
                .enabledWhen(() -> !model.title().isEmpty());
    }

    private void toggle() {
        unfolded = !unfolded;
        refresh();
    }

    private void refresh() {
        Widgets.show(this, !model.title().isEmpty());
        title.setText(model.title());
        note.setText(model.note());
        problem.setText(model.problem());
        Widgets.show(problem, !model.problem().isEmpty());
        fold.setText(model.summary());
        chevron.setIconCode(unfolded ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        Widgets.show(overrides, unfolded);
        if (unfolded) {
            overrides.refresh();
        }
    }

    private Button actionButton(String text, ActionId action) {
        Button button = Widgets.textButton(
                text, action.label(), () -> actions.get(action).run());
        button.setId(action.id());
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }
}
