package dev.fermata.editor.panel.console;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** The console's actions. */
public final class ConsoleActions {
    public static final ActionId CLEAR_CONSOLE = ActionId.named("clear-console", "Clear the console")
            .icon(MaterialDesignN.NOTIFICATION_CLEAR_ALL)
            .listedAt(MenuGroup.IDE, 20)
            .build();

    private ConsoleActions() {}
}
