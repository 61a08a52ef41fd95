package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import java.util.List;
import java.util.stream.IntStream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The tile panel's actions. */
public final class TilesetActions {
    public static final ActionId NEW_TILESET = ActionId.named("new-tileset", "New tileset from images…")
            .icon(MaterialDesignP.PLUS)
            .in(MenuGroup.TILESETS, 10)
            .build();

    static final ActionId SOLID_TILES = ActionId.named("solid-tiles", "The chosen tiles are solid")
            .icon(MaterialDesignW.WALL)
            .in(MenuGroup.TILESETS, 20)
            .build();

    static final ActionId MAKE_TERRAIN = ActionId.named("make-terrain", "Make a terrain of the chosen tiles")
            .icon(MaterialDesignT.TERRAIN)
            .in(MenuGroup.TILESETS, 30)
            .build();

    public static final ActionId OPEN_TILESET = ActionId.named("open-tileset", "Edit the tileset")
            .icon(MaterialDesignP.PENCIL_OUTLINE)
            .in(MenuGroup.TILESETS, 40)
            .build();

    static final ActionId SAVE_AND_PAINT = ActionId.named("save-and-paint", "Save and paint")
            .keys("B")
            .in(MenuGroup.TILESETS, 50)
            .build();

    static final ActionId LARGE_PALETTE = ActionId.named("large-palette", "Large palette")
            .icon(MaterialDesignA.ARROW_EXPAND_ALL)
            .keys("Shift+B")
            .in(MenuGroup.STAMP, 5)
            .build();

    static final ActionId SAVE_STAMP = ActionId.named("save-stamp", "Save as a stamp")
            .icon(MaterialDesignB.BOOKMARK_PLUS_OUTLINE)
            .keys("Shift+S")
            .in(MenuGroup.STAMP, 50)
            .build();

    static final MenuId STAMPS_MENU = MenuId.outsideBar("Saved stamps");

    /** They take up the first nine saved stamps. */
    static final List<ActionId> STAMPS = IntStream.rangeClosed(1, 9)
            .mapToObj(number -> ActionId.named("stamp-" + number, "Stamp " + number)
                    .keys(String.valueOf(number))
                    .in(new MenuGroup(STAMPS_MENU, 165), number)
                    .build())
            .toList();

    /** The modes of a tileset's tab. */
    static final MenuGroup MODES = new MenuGroup(MenuId.TILES, 145);

    static final ActionId SELECT_MODE = mode("select", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, 1);
    static final ActionId COLLISION_MODE = mode("collision", MaterialDesignW.WALL, 2);
    static final ActionId POLYGON_MODE = mode("polygons", MaterialDesignV.VECTOR_POLYGON, 3);
    static final ActionId TERRAIN_MODE = mode("terrain", MaterialDesignT.TERRAIN, 4);
    static final ActionId PROBABILITY_MODE = mode("probability", MaterialDesignD.DICE_5_OUTLINE, 5);
    static final ActionId PROPERTY_MODE = mode("properties", MaterialDesignT.TAG_OUTLINE, 6);
    static final ActionId ANIMATION_MODE = mode("animation", MaterialDesignF.FILMSTRIP, 7);

    private TilesetActions() {}

    private static ActionId mode(String name, Ikon icon, int number) {
        return ActionId.named(name + "-mode", Texts.sentenceCase(name) + " mode")
                .icon(icon)
                .keys(String.valueOf(number))
                .in(MODES, number)
                .build();
    }
}
