package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;

/** The script panel's actions. */
public final class ScriptActions {
    public static final ActionId FIND_IN_SCRIPT = ActionId.named("find-in-script", "Find in the script")
            .keys("Shortcut+F")
            .in(MenuGroup.SCRIPT, 20)
            .build();

    public static final ActionId OPEN_IN_IDE = ActionId.named("open-in-ide", "Open in my IDE")
            .icon(MaterialDesignO.OPEN_IN_NEW)
            .keys("Shortcut+Shift+E")
            .in(MenuGroup.IDE, 5)
            .build();

    public static final ActionId TOGGLE_PAUSEPOINT = ActionId.named("toggle-pausepoint", "Pausepoint on this line")
            .keys("Shortcut+B")
            .in(MenuGroup.PAUSEPOINTS, 10)
            .build();

    public static final ActionId LINE_COUNTS = ActionId.named("line-counts", "Count how often lines ran")
            .in(MenuGroup.PAST, 10)
            .build();

    public static final ActionId GO_TO_HITS = ActionId.named("go-to-hits", "Go to the list of hits")
            .keys("Shortcut+Shift+D")
            .in(MenuGroup.PAST, 20)
            .build();

    public static final ActionId WHY_BACK = ActionId.named("why-back", "Back to the previous cause")
            .icon(MaterialDesignA.ARROW_LEFT)
            .keys("Shortcut+Shift+Open Bracket")
            .keysOnlyIn("hits")
            .in(MenuGroup.PAST, 50)
            .build();

    public static final ActionId WHY_FORWARD = ActionId.named("why-forward", "On to the next cause")
            .keys("Shortcut+Shift+Close Bracket")
            .keysOnlyIn("hits")
            .in(MenuGroup.PAST, 60)
            .build();

    private ScriptActions() {}
}
