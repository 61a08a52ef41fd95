package dev.fermata.editor.tool;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The actions that choose a tool or change its stamp. */
public final class ToolActions {
    public static final ActionId BRUSH = ActionId.named("brush", "Tile brush")
            .icon(MaterialDesignB.BRUSH)
            .keys("B")
            .in(MenuGroup.TILE_TOOLS, 10)
            .build();

    /** On a tile layer this takes E from the rotate tool, because it is listed first. */
    public static final ActionId ERASER = ActionId.named("eraser", "Tile eraser")
            .icon(MaterialDesignE.ERASER)
            .keys("E")
            .in(MenuGroup.TILE_TOOLS, 20)
            .build();

    public static final ActionId FILL = ActionId.named("fill", "Fill with tiles")
            .icon(MaterialDesignF.FORMAT_COLOR_FILL)
            .keys("F")
            .in(MenuGroup.TILE_TOOLS, 30)
            .build();

    public static final ActionId RECTANGLE = ActionId.named("rectangle", "Rectangle of tiles")
            .icon(MaterialDesignS.SHAPE_RECTANGLE_PLUS)
            .keys("P")
            .in(MenuGroup.TILE_TOOLS, 40)
            .build();

    /** On a tile layer this takes R from the scale tool, because it is listed first. */
    public static final ActionId SELECT_CELLS = ActionId.named("select-cells", "Select tiles")
            .icon(MaterialDesignS.SELECTION)
            .keys("R")
            .in(MenuGroup.TILE_TOOLS, 50)
            .build();

    static final ActionId MAGIC_WAND = ActionId.named("magic-wand", "Magic wand")
            .icon(MaterialDesignA.AUTO_FIX)
            .keys("Shift+R")
            .in(MenuGroup.TILE_TOOLS, 60)
            .build();

    static final ActionId SELECT_SAME = ActionId.named("select-same", "Select the same tiles")
            .icon(MaterialDesignS.SELECT_GROUP)
            .keys("S")
            .in(MenuGroup.TILE_TOOLS, 70)
            .build();

    /** The switches that concern the layers beside the selected one. */
    public static final MenuGroup LAYER_OPTIONS = new MenuGroup(MenuId.TILES, 167);

    static final ActionId ALL_LAYERS = ActionId.named("all-layers", "Selected cells take all layers")
            .icon(MaterialDesignL.LAYERS_TRIPLE_OUTLINE)
            .keys("A")
            .in(LAYER_OPTIONS, 10)
            .build();

    static final ActionId WITH_ENTITIES = ActionId.named("with-entities", "Selected cells take their entities")
            .icon(MaterialDesignC.CUBE_OUTLINE)
            .keys("Shift+A")
            .in(LAYER_OPTIONS, 20)
            .build();

    static final ActionId DIM_OTHERS = ActionId.named("dim-others", "Dim all but the selected layer")
            .icon(MaterialDesignC.CIRCLE_HALF_FULL)
            .keys("Shift+D")
            .in(LAYER_OPTIONS, 30)
            .build();

    public static final ActionId RANDOM_TILES = ActionId.named("random-tiles", "Random tiles")
            .icon(MaterialDesignD.DICE_5_OUTLINE)
            .keys("D")
            .in(MenuGroup.STAMP, 10)
            .build();

    public static final ActionId FLIP_X = ActionId.named("flip-x", "Flip the stamp sideways")
            .icon(MaterialDesignF.FLIP_HORIZONTAL)
            .keys("X")
            .in(MenuGroup.STAMP, 20)
            .build();

    public static final ActionId FLIP_Y = ActionId.named("flip-y", "Flip the stamp upside down")
            .icon(MaterialDesignF.FLIP_VERTICAL)
            .keys("Y")
            .in(MenuGroup.STAMP, 30)
            .build();

    public static final ActionId TURN = ActionId.named("turn", "Turn the stamp")
            .icon(MaterialDesignR.ROTATE_RIGHT_VARIANT)
            .keys("Z")
            .in(MenuGroup.STAMP, 40)
            .build();

    public static final ActionId SELECT_TOOL = ActionId.named("select-tool", "Select tool")
            .icon(MaterialDesignC.CURSOR_DEFAULT_OUTLINE)
            .keys("Q")
            .in(MenuGroup.ENTITY_TOOLS, 10)
            .in(MenuGroup.TOOLBAR, 10)
            .build();

    public static final ActionId MOVE_TOOL = ActionId.named("move-tool", "Move tool")
            .icon(MaterialDesignC.CURSOR_MOVE)
            .keys("W")
            .in(MenuGroup.ENTITY_TOOLS, 20)
            .in(MenuGroup.TOOLBAR, 20)
            .build();

    public static final ActionId ROTATE_TOOL = ActionId.named("rotate-tool", "Rotate tool")
            .icon(MaterialDesignR.ROTATE_RIGHT)
            .keys("E")
            .in(MenuGroup.ENTITY_TOOLS, 30)
            .in(MenuGroup.TOOLBAR, 30)
            .build();

    public static final ActionId SCALE_TOOL = ActionId.named("scale-tool", "Scale tool")
            .icon(MaterialDesignA.ARROW_TOP_RIGHT_BOTTOM_LEFT)
            .keys("R")
            .in(MenuGroup.ENTITY_TOOLS, 40)
            .in(MenuGroup.TOOLBAR, 40)
            .build();

    public static final ActionId COLLIDER_TOOL = ActionId.named("collider-tool", "Collider tool")
            .icon(MaterialDesignV.VECTOR_POLYGON)
            .keys("C")
            .in(MenuGroup.ENTITY_TOOLS, 50)
            .in(MenuGroup.TOOLBAR, 50)
            .build();

    public static final ActionId PIVOT_TOOL = ActionId.named("pivot-tool", "Pivot tool")
            .icon(MaterialDesignC.CROSSHAIRS)
            .keys("V")
            .in(MenuGroup.ENTITY_TOOLS, 52)
            .in(MenuGroup.TOOLBAR, 52)
            .build();

    public static final ActionId PATH_TOOL = ActionId.named("path-tool", "Path tool")
            .icon(MaterialDesignV.VECTOR_POLYLINE)
            .keys("U")
            .in(MenuGroup.ENTITY_TOOLS, 55)
            .in(MenuGroup.TOOLBAR, 55)
            .build();

    public static final ActionId CREATE_LIFT = ActionId.named("create-lift", "Create lift")
            .icon(MaterialDesignS.SWAP_VERTICAL)
            .in(MenuGroup.CREATE, 93)
            .in(MenuGroup.EMPTY_CREATE, 93)
            .build();

    public static final ActionId MOVE_ALONG_PATH = ActionId.named("move-along-path", "Move along a path")
            .in(MenuGroup.VISIBILITY, 40)
            .in(MenuGroup.SELECTION_ENTITY, 45)
            .build();

    public static final ActionId PREFAB_BRUSH = ActionId.named("prefab-brush", "Prefab brush")
            .icon(MaterialDesignS.STAMPER)
            .keys("N")
            .in(MenuGroup.ENTITY_TOOLS, 57)
            .in(MenuGroup.TOOLBAR, 57)
            .build();

    public static final ActionId RULER = ActionId.named("ruler", "Ruler")
            .icon(MaterialDesignR.RULER)
            .keys("M")
            .in(MenuGroup.ENTITY_TOOLS, 58)
            .in(MenuGroup.TOOLBAR, 58)
            .build();

    private ToolActions() {}

    /** Chooses the brush, unless a tool that paints with its tiles is chosen already. */
    public static void startPainting(Actions actions) {
        if (!actions.get(FILL).isChecked() && !actions.get(RECTANGLE).isChecked()) {
            actions.get(BRUSH).run();
        }
    }
}
