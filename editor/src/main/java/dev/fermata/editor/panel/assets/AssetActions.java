package dev.fermata.editor.panel.assets;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The asset panel's actions. */
public final class AssetActions {
    public static final ActionId IMPORT = ActionId.named("import", "Import images, fonts or sounds…")
            .icon(MaterialDesignP.PLUS)
            .keys("Shortcut+I")
            .in(MenuGroup.PROJECT, 10)
            .build();

    /** The id of the tree, in which these actions have their keys. */
    static final String TREE = "assets";

    /** The actions for the selected files. They are also in each row's context menu. */
    static final MenuGroup FILES = new MenuGroup(MenuId.ASSETS, 35);

    static final MenuGroup VIEW = new MenuGroup(MenuId.ASSETS, 36);

    public static final ActionId NEW_FOLDER = ActionId.named("new-folder", "New folder…")
            .icon(MaterialDesignF.FOLDER_PLUS_OUTLINE)
            .in(FILES, 10)
            .build();

    public static final ActionId RENAME = ActionId.named("rename-asset", "Rename asset…")
            .keys("F2")
            .macKeys("Shortcut+E", "F2")
            .keysOnlyIn(TREE)
            .in(FILES, 20)
            .build();

    public static final ActionId MOVE =
            ActionId.named("move-asset", "Move asset to…").in(FILES, 30).build();

    public static final ActionId DUPLICATE = ActionId.named("duplicate-asset", "Duplicate asset")
            .keys("Shortcut+D")
            .keysOnlyIn(TREE)
            .in(FILES, 40)
            .build();

    public static final ActionId DELETE = ActionId.named("delete-asset", "Move asset to the trash")
            .keys("Delete")
            .macKeys("Shortcut+Backspace", "Delete")
            .keysOnlyIn(TREE)
            .in(FILES, 50)
            .build();

    public static final ActionId FIND_USES = ActionId.named("find-uses", "Find uses…")
            .keys("Shift+F12")
            .macKeys("Shortcut+Shift+I")
            .keysOnlyIn(TREE)
            .in(FILES, 60)
            .build();

    public static final ActionId SEARCH = ActionId.named("search-assets", "Search the assets")
            .keys("Shortcut+Shift+K")
            .in(VIEW, 10)
            .build();

    public static final ActionId LARGE_THUMBNAILS =
            ActionId.named("large-thumbnails", "Large thumbnails").in(VIEW, 20).build();

    private AssetActions() {}
}
