package dev.fermata.editor.app;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;

/** The actions that concern the documents' tabs. */
final class TabActions {
    private static final MenuGroup CLOSING = new MenuGroup(MenuId.FILE, 25);

    static final ActionId CLOSE = ActionId.named("close-tab", "Close tab")
            .keys("Shortcut+W")
            .in(CLOSING, 10)
            .build();

    static final ActionId CLOSE_OTHERS = ActionId.named("close-other-tabs", "Close other tabs")
            .in(CLOSING, 20)
            .build();

    static final ActionId NEXT = ActionId.named("next-tab", "Next tab")
            .keys("Shortcut+Page Down")
            .in(MenuGroup.FOCUS, 30)
            .build();

    static final ActionId PREVIOUS = ActionId.named("previous-tab", "Previous tab")
            .keys("Shortcut+Page Up")
            .in(MenuGroup.FOCUS, 40)
            .build();

    static final ActionId SPLIT = ActionId.named("split-tabs", "Move tab to the other side")
            .keys("Shortcut+T")
            .in(MenuGroup.FOCUS, 50)
            .build();

    private TabActions() {}
}
