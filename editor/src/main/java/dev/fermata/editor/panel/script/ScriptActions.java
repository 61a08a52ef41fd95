package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The script panel's actions. */
public final class ScriptActions {
    public static final ActionId FIND_IN_SCRIPT = ActionId.named("find-in-script", "Find in the script")
            .keys("Shortcut+F")
            .in(MenuGroup.SCRIPT, 20)
            .build();

    public static final ActionId TOGGLE_PAUSEPOINT = ActionId.named("toggle-pausepoint", "Pausepoint on this line")
            .keys("Shortcut+B")
            .in(MenuGroup.PAUSEPOINTS, 10)
            .build();

    private ScriptActions() {}
}
