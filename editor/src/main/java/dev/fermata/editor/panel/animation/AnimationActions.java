package dev.fermata.editor.panel.animation;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The animation panel's actions. */
final class AnimationActions {
    /** The id of the frame strip, in which these actions have their keys. */
    static final String STRIP = "frame-strip";

    /** A submenu of the entity's menu. */
    static final MenuGroup GROUP = new MenuGroup(MenuId.outsideBar("Animation"), 115);

    static final ActionId ADD_CLIP =
            listed("add-clip", "Add a clip", MaterialDesignP.PLUS, 10).build();
    static final ActionId DUPLICATE_CLIP = listed(
                    "duplicate-clip", "Duplicate the clip", MaterialDesignC.CONTENT_COPY, 20)
            .build();
    static final ActionId DELETE_CLIP = listed("delete-clip", "Delete the clip", MaterialDesignD.DELETE_OUTLINE, 30)
            .build();
    static final ActionId PLAY_CLIP = listed(
                    "play-clip", "Let the entity play this clip", MaterialDesignS.STAR_OUTLINE, 40)
            .build();
    static final ActionId PREVIEW = listed("preview-clip", "Preview the clip", MaterialDesignP.PLAY, 50)
            .keys("Enter")
            .keysOnlyIn(STRIP)
            .build();
    static final ActionId ONION_SKIN = listed("onion-skin", "Onion skin", MaterialDesignL.LAYERS_OUTLINE, 60)
            .build();
    static final ActionId DUPLICATE_FRAME = listed(
                    "duplicate-clip-frame", "Duplicate the clip's frame", MaterialDesignC.CONTENT_COPY, 70)
            .keys("Shortcut+D")
            .keysOnlyIn(STRIP)
            .build();
    static final ActionId DELETE_FRAME = listed(
                    "delete-clip-frame", "Delete the clip's frame", MaterialDesignD.DELETE_OUTLINE, 80)
            .keys("Delete")
            .macKeys("Shortcut+Backspace", "Delete")
            .keysOnlyIn(STRIP)
            .build();
    static final ActionId MOVE_EARLIER = listed(
                    "clip-frame-earlier", "Move the clip's frame earlier", MaterialDesignA.ARROW_LEFT, 90)
            .keys("Shortcut+Left")
            .keysOnlyIn(STRIP)
            .build();
    static final ActionId MOVE_LATER = listed(
                    "clip-frame-later", "Move the clip's frame later", MaterialDesignA.ARROW_RIGHT, 100)
            .keys("Shortcut+Right")
            .keysOnlyIn(STRIP)
            .build();

    private AnimationActions() {}

    private static ActionId.Builder listed(String id, String label, Ikon icon, int position) {
        return ActionId.named(id, label).icon(icon).in(GROUP, position);
    }
}
