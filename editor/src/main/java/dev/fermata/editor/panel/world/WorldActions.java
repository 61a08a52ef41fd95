package dev.fermata.editor.panel.world;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The actions of the world view, and the making of a door. */
final class WorldActions {
    static final String CANVAS = "world-canvas";

    /** This comes before the viewport's own actions, so that in the world view a key means the world's. */
    private static final MenuGroup VIEW = new MenuGroup(MenuId.VIEW, 185);

    static final ActionId SHOW = ActionId.named("show-world", "World")
            .icon(MaterialDesignM.MAP_OUTLINE)
            .keys("Shift+W")
            .in(VIEW, 10)
            .build();

    static final ActionId OPEN = inWorld("open-level", "Open the level", MaterialDesignO.OPEN_IN_APP, 20)
            .keys("Enter")
            .build();

    static final ActionId NEXT = inWorld("next-level", "Select the next level", MaterialDesignS.SELECT_ARROW_DOWN, 25)
            .keys("Page Down")
            .build();

    static final ActionId FIT = inWorld("fit-level", "Fit the level to its content", MaterialDesignC.CROP, 30)
            .build();

    static final ActionId MOVE = inWorld(
                    "level-to-world", "Move the level to another world…", MaterialDesignE.EARTH, 40)
            .build();

    static final ActionId REMOVE = inWorld(
                    "remove-level", "Take the level out of the world", MaterialDesignM.MAP_MINUS, 50)
            .keys("Delete")
            .macKeys("Shortcut+Backspace", "Delete")
            .build();

    static final ActionId FRAME = inWorld(
                    "frame-world", "Zoom to all levels", MaterialDesignF.FIT_TO_SCREEN_OUTLINE, 60)
            .keys("Home")
            .build();

    static final ActionId SHOW_NEIGHBORS = ActionId.named("show-neighbors", "Neighbouring levels")
            .in(MenuGroup.OVERLAYS, 27)
            .build();

    static final ActionId CREATE_DOOR = ActionId.named("create-door", "Create door to a level…")
            .icon(MaterialDesignD.DOOR)
            .in(MenuGroup.CREATE, 95)
            .in(MenuGroup.EMPTY_CREATE, 95)
            .build();

    private WorldActions() {}

    private static ActionId.Builder inWorld(String id, String label, Ikon icon, int position) {
        return ActionId.named(id, label).icon(icon).listedAt(VIEW, position).keysOnlyIn(CANVAS);
    }
}
