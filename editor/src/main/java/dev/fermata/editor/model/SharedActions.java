package dev.fermata.editor.model;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The actions that one feature binds and others offer too. */
public final class SharedActions {
    public static final ActionId TRUST = ActionId.named("trust", "Trust this project's scripts")
            .in(MenuGroup.PROJECT, 60)
            .build();

    public static final ActionId SELECT_NONE = ActionId.named("select-none", "Select none")
            .keys("Shortcut+Shift+A")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.SELECT, 20)
            .build();

    public static final ActionId EDIT_IN_PLACE = ActionId.named("edit-in-place", "Edit prefab in place")
            .icon(MaterialDesignP.PENCIL_OUTLINE)
            .keys("Shift+E")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.PREFAB, 14)
            .in(MenuGroup.SELECTION_PREFAB, 14)
            .build();

    public static final ActionId EDIT_PREFAB = ActionId.named("edit-prefab", "Edit prefab in a tab")
            .icon(MaterialDesignO.OPEN_IN_NEW)
            .keys("Shift+T")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.PREFAB, 16)
            .in(MenuGroup.SELECTION_PREFAB, 16)
            .build();

    public static final ActionId APPLY_PREFAB = ActionId.named("apply-prefab", "Apply to prefab")
            .in(MenuGroup.PREFAB, 20)
            .in(MenuGroup.SELECTION_PREFAB, 20)
            .build();

    public static final ActionId REVERT_PREFAB = ActionId.named("revert-prefab", "Revert to prefab")
            .in(MenuGroup.PREFAB, 30)
            .in(MenuGroup.SELECTION_PREFAB, 30)
            .build();

    public static final ActionId NEW_SCRIPT = ActionId.named("new-script", "New script…")
            .icon(MaterialDesignP.PLUS)
            .in(MenuGroup.SCRIPT, 10)
            .build();

    public static final ActionId FRAME_TIMES = ActionId.named("frame-times", "Frame times on the timeline")
            .icon(MaterialDesignC.CHART_BAR)
            .in(MenuGroup.INSIDE_FRAME, 60)
            .build();

    private SharedActions() {}
}
