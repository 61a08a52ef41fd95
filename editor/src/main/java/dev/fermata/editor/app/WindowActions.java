package dev.fermata.editor.app;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The actions of the window itself. */
public final class WindowActions {
    public static final ActionId LIGHT_THEME = ActionId.named("light-theme", "Light theme")
            .in(MenuGroup.VIEW_OPTIONS, 20)
            .build();

    public static final ActionId PALETTE = ActionId.named("palette", "Find a command")
            .keys("Shortcut+K")
            .in(MenuGroup.HELP, 10)
            .build();

    public static final ActionId SHORTCUTS = ActionId.named("shortcuts", "Keyboard shortcuts")
            .keys("F1")
            .macKeys("Shortcut+Slash", "F1")
            .in(MenuGroup.HELP, 20)
            .build();

    private WindowActions() {}
}
