package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The hierarchy's actions. */
public final class HierarchyActions {
    public static final ActionId RENAME = ActionId.named("rename", "Rename")
            .keys("F2")
            .macKeys("Shortcut+E", "F2")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 60)
            .in(MenuGroup.SELECTION_CLIPBOARD, 60)
            .build();

    public static final ActionId MOVE_UP = ActionId.named("move-up", "Move up in the hierarchy")
            .keys("Shortcut+Shift+Up")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.REORDER, 10)
            .listedAt(MenuGroup.VISIBILITY, 30)
            .build();

    public static final ActionId MOVE_DOWN = ActionId.named("move-down", "Move down in the hierarchy")
            .keys("Shortcut+Shift+Down")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.REORDER, 20)
            .listedAt(MenuGroup.VISIBILITY, 40)
            .build();

    public static final ActionId MOVE_IN = ActionId.named("move-in", "Make a child of the entity above")
            .keys("Shortcut+Shift+Right")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.REORDER, 30)
            .listedAt(MenuGroup.VISIBILITY, 50)
            .build();

    public static final ActionId MOVE_OUT = ActionId.named("move-out", "Move out of its parent")
            .keys("Shortcut+Shift+Left")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.REORDER, 40)
            .listedAt(MenuGroup.VISIBILITY, 60)
            .build();

    private HierarchyActions() {}
}
