package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignN;

/** The pausepoint panel's actions. */
public final class PausepointActions {
    public static final ActionId CLEAR_PAUSEPOINTS = ActionId.named("clear-pausepoints", "Remove all pausepoints")
            .icon(MaterialDesignN.NOTIFICATION_CLEAR_ALL)
            .in(MenuGroup.PAUSEPOINTS, 20)
            .build();

    private PausepointActions() {}
}
