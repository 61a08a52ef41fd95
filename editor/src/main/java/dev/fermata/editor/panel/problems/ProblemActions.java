package dev.fermata.editor.panel.problems;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;

/** The problem panel's actions. */
public final class ProblemActions {
    private static final MenuGroup GROUP = new MenuGroup(MenuId.ASSETS, 37);

    public static final ActionId SHOW = ActionId.named("show-problems", "Show the problems")
            .keys("Shortcut+Shift+B")
            .in(GROUP, 10)
            .build();

    public static final ActionId MEND = ActionId.named("mend-problem", "Mend the selected problem")
            .keys("Shortcut+Period")
            .keysOnlyIn(ProblemsPanel.LIST)
            .in(GROUP, 20)
            .build();

    private ProblemActions() {}
}
