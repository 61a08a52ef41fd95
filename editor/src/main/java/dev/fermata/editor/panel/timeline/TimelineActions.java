package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The timeline's actions. */
public final class TimelineActions {
    public static final ActionId RETAKE = ActionId.named("retake", "Retake")
            .keys("F6")
            .macKeys("Shortcut+R", "F6")
            .in(MenuGroup.RETAKE, 10)
            .build();

    public static final ActionId RETAKE_AT_ONCE = ActionId.named("retake-at-once", "Retake at once")
            .keys("Shift+F6")
            .macKeys("Shortcut+Shift+R", "Shift+F6")
            .in(MenuGroup.RETAKE, 20)
            .build();

    public static final ActionId FIND_FRAME = ActionId.named("find-frame", "Find a frame…")
            .icon(MaterialDesignM.MAGNIFY)
            .keys("Shortcut+Shift+F")
            .in(MenuGroup.HISTORY, 10)
            .build();

    public static final ActionId FIND_NEXT = ActionId.named("find-next", "Next match")
            .icon(MaterialDesignC.CHEVRON_RIGHT)
            .keys("F3")
            .macKeys("Shortcut+G", "F3")
            .in(MenuGroup.HISTORY, 20)
            .build();

    public static final ActionId FIND_PREVIOUS = ActionId.named("find-previous", "Previous match")
            .icon(MaterialDesignC.CHEVRON_LEFT)
            .keys("Shift+F3")
            .macKeys("Shortcut+Shift+G", "Shift+F3")
            .in(MenuGroup.HISTORY, 30)
            .build();

    private TimelineActions() {}
}
