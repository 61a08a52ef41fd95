package dev.fermata.editor.panel.assets;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The asset panel's actions. */
public final class AssetActions {
    public static final ActionId IMPORT = ActionId.named("import", "Import images or sounds…")
            .icon(MaterialDesignP.PLUS)
            .keys("Shortcut+I")
            .in(MenuGroup.PROJECT, 10)
            .build();

    private AssetActions() {}
}
