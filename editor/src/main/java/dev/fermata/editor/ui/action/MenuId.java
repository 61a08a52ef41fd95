package dev.fermata.editor.ui.action;

import java.util.OptionalInt;

/**
 * A menu. The constants are those that several features add to, and a feature may declare another.
 *
 * @param title an underscore comes before the letter that opens the menu with Alt
 * @param barPosition lower positions come first in the menu bar; empty for a submenu, a context menu or a toolbar
 */
public record MenuId(String title, OptionalInt barPosition) {
    public static final MenuId FILE = inBar("_File", 10);
    public static final MenuId EDIT = inBar("_Edit", 20);
    public static final MenuId ENTITY = inBar("E_ntity", 30);
    public static final MenuId ASSETS = inBar("_Assets", 35);
    public static final MenuId TILES = inBar("_Tiles", 40);
    public static final MenuId SCRIPTS = inBar("S_cripts", 50);
    public static final MenuId VIEW = inBar("_View", 60);
    public static final MenuId PLAY = inBar("_Play", 70);
    public static final MenuId TAKE = inBar("Ta_ke", 75);
    public static final MenuId SAMPLES = inBar("_Samples", 80);
    public static final MenuId HELP = inBar("_Help", 90);
    public static final MenuId ARRANGE = outsideBar("Arrange");
    public static final MenuId TOOLBAR = outsideBar("Viewport toolbar");
    public static final MenuId SELECTION_CONTEXT = outsideBar("Context menu of the selection");
    public static final MenuId EMPTY_CONTEXT = outsideBar("Context menu without a selection");

    public static MenuId inBar(String title, int position) {
        return new MenuId(title, OptionalInt.of(position));
    }

    public static MenuId outsideBar(String title) {
        return new MenuId(title, OptionalInt.empty());
    }
}
