package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignO;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** The tile panel's actions. */
public final class TilesetActions {
    public static final ActionId NEW_TILESET = ActionId.named("new-tileset", "New tileset from images…")
            .icon(MaterialDesignP.PLUS)
            .in(MenuGroup.TILESETS, 10)
            .build();

    public static final ActionId EDIT_TILES = ActionId.named("edit-tiles", "Edit the chosen tiles…")
            .icon(MaterialDesignP.PENCIL_OUTLINE)
            .in(MenuGroup.TILESETS, 20)
            .build();

    public static final ActionId MAKE_TERRAIN = ActionId.named("make-terrain", "Make a terrain of the chosen tiles…")
            .icon(MaterialDesignT.TERRAIN)
            .in(MenuGroup.TILESETS, 30)
            .build();

    public static final ActionId OPEN_TILESET = ActionId.named("open-tileset", "Open the tileset in a tab")
            .icon(MaterialDesignO.OPEN_IN_NEW)
            .in(MenuGroup.TILESETS, 40)
            .build();

    private TilesetActions() {}
}
