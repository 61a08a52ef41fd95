package dev.fermata.editor.panel.rules;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** The rule editor's actions. */
final class RuleActions {
    private static final MenuGroup LAYERS = new MenuGroup(MenuId.TILES, 175);

    static final ActionId NEW_LAYER = ActionId.named("new-rule-layer", "New rule layer…")
            .icon(MaterialDesignL.LAYERS_PLUS)
            .in(LAYERS, 10)
            .build();

    static final ActionId WALL_WIZARD = ActionId.named("wall-wizard", "Wall wizard…")
            .icon(MaterialDesignA.AUTO_FIX)
            .in(LAYERS, 20)
            .build();

    static final ActionId SHOW_VALUES = ActionId.named("show-values", "Show a rule layer's values")
            .icon(MaterialDesignE.EYE_OUTLINE)
            .in(LAYERS, 30)
            .build();

    private RuleActions() {}
}
