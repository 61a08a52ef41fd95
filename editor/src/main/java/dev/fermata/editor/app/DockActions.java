package dev.fermata.editor.app;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import java.util.Locale;

/** The actions that show, hide, arrange and focus the docks. */
final class DockActions {
    static final ActionId SHOW_HIERARCHY = ActionId.named("show-hierarchy", "Hierarchy and assets")
            .keys("Shortcut+1")
            .in(MenuGroup.DOCKS, 10)
            .build();

    static final ActionId SHOW_INSPECTOR = ActionId.named("show-inspector", "Inspector")
            .keys("Shortcut+2")
            .in(MenuGroup.DOCKS, 20)
            .build();

    static final ActionId SHOW_TIMELINE = ActionId.named("show-timeline", "Timeline")
            .keys("Shortcut+3")
            .in(MenuGroup.DOCKS, 30)
            .build();

    static final ActionId SHOW_CONSOLE = ActionId.named("show-console", "Console and scripts")
            .keys("Shortcut+4")
            .in(MenuGroup.DOCKS, 40)
            .build();

    static final ActionId SAVE_LAYOUT = ActionId.named("save-layout", "Save layout…")
            .in(MenuGroup.DOCKS, 60)
            .build();

    static final ActionId RESET_LAYOUT = ActionId.named("reset-layout", "Reset layout")
            .in(MenuGroup.DOCKS, 70)
            .build();

    static final ActionId NEXT_PANEL = ActionId.named("next-panel", "Next panel")
            .keys("Ctrl+Tab")
            .in(MenuGroup.FOCUS, 10)
            .build();

    static final ActionId PREVIOUS_PANEL = ActionId.named("previous-panel", "Previous panel")
            .keys("Ctrl+Shift+Tab")
            .in(MenuGroup.FOCUS, 20)
            .build();

    static final MenuGroup MORE_PANELS = new MenuGroup(MenuId.outsideBar("More panels"), 212);

    private DockActions() {}

    /** Opens or closes a panel that the default layout leaves out. */
    static ActionId panel(String title, int position) {
        return ActionId.named("panel-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'), title + " panel")
                .in(MORE_PANELS, position)
                .build();
    }
}
