package dev.fermata.editor.panel.steps;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The actions that step inside a frame. */
final class StepActions {
    static final ActionId BY_SCRIPT = ActionId.named("step-by-script", "Step by script")
            .icon(MaterialDesignC.CHEVRON_RIGHT)
            .keys("F11")
            .macKeys("Shortcut+Semicolon", "F11")
            .repeating()
            .in(MenuGroup.INSIDE_FRAME, 10)
            .build();

    static final ActionId BACK_BY_SCRIPT = ActionId.named("step-back-by-script", "Step back by script")
            .icon(MaterialDesignC.CHEVRON_LEFT)
            .keys("Shift+F11")
            .macKeys("Shortcut+Shift+Semicolon", "Shift+F11")
            .repeating()
            .in(MenuGroup.INSIDE_FRAME, 20)
            .build();

    static final ActionId BY_SYSTEM = ActionId.named("step-by-system", "Step by system")
            .icon(MaterialDesignC.CHEVRON_DOUBLE_RIGHT)
            .keys("Shortcut+F11")
            .macKeys("Shortcut+Back Slash", "Shortcut+F11")
            .repeating()
            .in(MenuGroup.INSIDE_FRAME, 30)
            .build();

    static final ActionId BACK_BY_SYSTEM = ActionId.named("step-back-by-system", "Step back by system")
            .icon(MaterialDesignC.CHEVRON_DOUBLE_LEFT)
            .keys("Shortcut+Shift+F11")
            .macKeys("Shortcut+Shift+Back Slash", "Shortcut+Shift+F11")
            .repeating()
            .in(MenuGroup.INSIDE_FRAME, 40)
            .build();

    static final ActionId FINISH_FRAME = ActionId.named("finish-frame", "Go to the frame's end")
            .icon(MaterialDesignP.PAGE_LAST)
            .in(MenuGroup.INSIDE_FRAME, 50)
            .build();

    private StepActions() {}
}
