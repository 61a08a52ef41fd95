package dev.fermata.editor.panel.explore;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The actions that have the game play itself. */
public final class ExploreActions {
    private static final MenuGroup GROUP = new MenuGroup(MenuId.PLAY, 272);

    public static final ActionId EXPLORE =
            ActionId.named("explore", "Explore").in(GROUP, 10).build();

    static final ActionId EXPLORE_FROM_FRAME = ActionId.named("explore-from-frame", "Explore from this frame")
            .in(GROUP, 20)
            .build();

    static final ActionId STOP = ActionId.named("stop-exploring", "Stop exploring")
            .icon(MaterialDesignS.STOP)
            .in(GROUP, 30)
            .build();

    static final ActionId MEASURE = ActionId.named("measure-windows", "Measure timing windows")
            .icon(MaterialDesignT.TIMER_OUTLINE)
            .in(GROUP, 40)
            .build();

    static final ActionId CLEAR = ActionId.named("clear-map", "Clear the reachability map")
            .icon(MaterialDesignD.DELETE_OUTLINE)
            .in(GROUP, 50)
            .build();

    static final ActionId SHOW_MAP = ActionId.named("show-map", "Reachability map")
            .icon(MaterialDesignM.MAP_OUTLINE)
            .in(MenuGroup.OVERLAYS, 90)
            .build();

    private ExploreActions() {}
}
