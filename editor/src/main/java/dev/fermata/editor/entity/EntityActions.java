package dev.fermata.editor.entity;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The actions of the Entity menu. */
public final class EntityActions {
    public static final ActionId CREATE_EMPTY = ActionId.named("create-empty", "Create empty entity")
            .icon(MaterialDesignR.RHOMBUS_OUTLINE)
            .in(MenuGroup.CREATE, 10)
            .in(MenuGroup.EMPTY_CREATE, 10)
            .build();

    public static final ActionId CREATE_CHILD = ActionId.named("create-child", "Create empty child")
            .icon(MaterialDesignS.SUBDIRECTORY_ARROW_RIGHT)
            .in(MenuGroup.CREATE, 20)
            .in(MenuGroup.SELECTION_ENTITY, 10)
            .in(MenuGroup.EMPTY_CREATE, 20)
            .build();

    public static final ActionId CREATE_RECTANGLE = ActionId.named("create-rectangle", "Create rectangle")
            .icon(MaterialDesignS.SQUARE_OUTLINE)
            .in(MenuGroup.CREATE, 30)
            .in(MenuGroup.EMPTY_CREATE, 30)
            .build();

    public static final ActionId CREATE_CIRCLE = ActionId.named("create-circle", "Create circle")
            .icon(MaterialDesignC.CIRCLE_OUTLINE)
            .in(MenuGroup.CREATE, 40)
            .in(MenuGroup.EMPTY_CREATE, 40)
            .build();

    public static final ActionId CREATE_TEXT = ActionId.named("create-text", "Create text")
            .icon(MaterialDesignF.FORMAT_TEXT)
            .in(MenuGroup.CREATE, 50)
            .in(MenuGroup.EMPTY_CREATE, 50)
            .build();

    public static final ActionId CREATE_BUTTON = ActionId.named("create-button", "Create button")
            .icon(MaterialDesignG.GESTURE_TAP_BUTTON)
            .in(MenuGroup.CREATE, 53)
            .in(MenuGroup.EMPTY_CREATE, 53)
            .build();

    public static final ActionId CREATE_PANEL = ActionId.named("create-panel", "Create nine-slice panel…")
            .icon(MaterialDesignB.BORDER_OUTSIDE)
            .in(MenuGroup.CREATE, 56)
            .in(MenuGroup.EMPTY_CREATE, 56)
            .build();

    public static final ActionId CREATE_TILES = ActionId.named("create-tiles", "Create tile layer")
            .icon(MaterialDesignV.VIEW_GRID_OUTLINE)
            .in(MenuGroup.CREATE, 60)
            .in(MenuGroup.EMPTY_CREATE, 60)
            .build();

    public static final ActionId CREATE_CAMERA = ActionId.named("create-camera", "Create camera")
            .icon(MaterialDesignV.VIDEO_OUTLINE)
            .in(MenuGroup.CREATE, 70)
            .in(MenuGroup.EMPTY_CREATE, 70)
            .build();

    public static final ActionId CREATE_EMITTER = ActionId.named("create-emitter", "Create particle emitter")
            .icon(MaterialDesignC.CREATION)
            .in(MenuGroup.CREATE, 75)
            .in(MenuGroup.EMPTY_CREATE, 75)
            .build();

    public static final ActionId CREATE_SPRITE = ActionId.named("create-sprite", "Create sprite…")
            .icon(MaterialDesignI.IMAGE_OUTLINE)
            .in(MenuGroup.CREATE, 80)
            .in(MenuGroup.EMPTY_CREATE, 80)
            .build();

    public static final ActionId TOGGLE_VISIBLE = ActionId.named("toggle-visible", "Hide or show")
            .keys("H")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.VISIBILITY, 10)
            .in(MenuGroup.SELECTION_ENTITY, 20)
            .build();

    public static final ActionId TOGGLE_LOCKED = ActionId.named("toggle-locked", "Lock or unlock")
            .keys("L")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.VISIBILITY, 20)
            .in(MenuGroup.SELECTION_ENTITY, 30)
            .build();

    public static final ActionId GROUP = ActionId.named("group", "Group")
            .icon(MaterialDesignG.GROUP)
            .keys("Shortcut+G")
            .macKeys("Shortcut+U")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.VISIBILITY, 30)
            .in(MenuGroup.SELECTION_ENTITY, 40)
            .build();

    public static final ActionId UNGROUP = ActionId.named("ungroup", "Ungroup")
            .icon(MaterialDesignU.UNGROUP)
            .keys("Shortcut+Shift+G")
            .macKeys("Shortcut+Shift+U")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.VISIBILITY, 40)
            .in(MenuGroup.SELECTION_ENTITY, 50)
            .build();

    public static final ActionId MAKE_PREFAB = ActionId.named("make-prefab", "Make prefab…")
            .icon(MaterialDesignC.CUBE_OUTLINE)
            .in(MenuGroup.PREFAB, 10)
            .in(MenuGroup.SELECTION_PREFAB, 10)
            .build();

    public static final ActionId MAKE_VARIANT = ActionId.named("make-variant", "Make variant…")
            .in(MenuGroup.PREFAB, 12)
            .in(MenuGroup.SELECTION_PREFAB, 12)
            .build();

    public static final ActionId UNLINK_PREFAB = ActionId.named("unlink-prefab", "Unlink from prefab")
            .in(MenuGroup.PREFAB, 40)
            .in(MenuGroup.SELECTION_PREFAB, 40)
            .build();

    public static final ActionId KEEP_SPAWNED = ActionId.named("keep-spawned", "Add to the scene on Stop")
            .in(MenuGroup.PREFAB, 50)
            .in(MenuGroup.SELECTION_PREFAB, 50)
            .build();

    public static final ActionId ALIGN_LEFT = ActionId.named("align-left", "Align left edges")
            .icon(MaterialDesignA.ALIGN_HORIZONTAL_LEFT)
            .in(MenuGroup.ALIGN, 10)
            .build();

    public static final ActionId ALIGN_CENTER = ActionId.named("align-center", "Align centres")
            .icon(MaterialDesignA.ALIGN_HORIZONTAL_CENTER)
            .in(MenuGroup.ALIGN, 20)
            .build();

    public static final ActionId ALIGN_RIGHT = ActionId.named("align-right", "Align right edges")
            .icon(MaterialDesignA.ALIGN_HORIZONTAL_RIGHT)
            .in(MenuGroup.ALIGN, 30)
            .build();

    public static final ActionId ALIGN_TOP = ActionId.named("align-top", "Align top edges")
            .icon(MaterialDesignA.ALIGN_VERTICAL_TOP)
            .in(MenuGroup.ALIGN, 40)
            .build();

    public static final ActionId ALIGN_MIDDLE = ActionId.named("align-middle", "Align middles")
            .icon(MaterialDesignA.ALIGN_VERTICAL_CENTER)
            .in(MenuGroup.ALIGN, 50)
            .build();

    public static final ActionId ALIGN_BOTTOM = ActionId.named("align-bottom", "Align bottom edges")
            .icon(MaterialDesignA.ALIGN_VERTICAL_BOTTOM)
            .in(MenuGroup.ALIGN, 60)
            .build();

    public static final ActionId DISTRIBUTE_HORIZONTALLY = ActionId.named(
                    "distribute-horizontally", "Distribute horizontally")
            .icon(MaterialDesignD.DISTRIBUTE_HORIZONTAL_CENTER)
            .in(MenuGroup.DISTRIBUTE, 10)
            .build();

    public static final ActionId DISTRIBUTE_VERTICALLY = ActionId.named(
                    "distribute-vertically", "Distribute vertically")
            .icon(MaterialDesignD.DISTRIBUTE_VERTICAL_CENTER)
            .in(MenuGroup.DISTRIBUTE, 20)
            .build();

    private EntityActions() {}
}
