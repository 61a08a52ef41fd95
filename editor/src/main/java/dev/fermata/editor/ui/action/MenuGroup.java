package dev.fermata.editor.ui.action;

/**
 * The items of a menu between two separators. The constants are the groups that exist, and a feature may declare another.
 *
 * @param order lower numbers come first, in the menu as well as in the palette and the list of shortcuts
 */
public record MenuGroup(MenuId menu, int order) {
    public static final MenuGroup OPEN = new MenuGroup(MenuId.FILE, 10);
    public static final MenuGroup SAVE = new MenuGroup(MenuId.FILE, 20);
    public static final MenuGroup PROJECT = new MenuGroup(MenuId.FILE, 30);
    public static final MenuGroup QUIT = new MenuGroup(MenuId.FILE, 40);

    public static final MenuGroup UNDO = new MenuGroup(MenuId.EDIT, 50);
    public static final MenuGroup CLIPBOARD = new MenuGroup(MenuId.EDIT, 60);
    public static final MenuGroup SELECT = new MenuGroup(MenuId.EDIT, 70);

    public static final MenuGroup CREATE = new MenuGroup(MenuId.ENTITY, 80);
    public static final MenuGroup VISIBILITY = new MenuGroup(MenuId.ENTITY, 90);
    public static final MenuGroup PREFAB = new MenuGroup(MenuId.ENTITY, 100);
    public static final MenuGroup ARRANGE = new MenuGroup(MenuId.ENTITY, 110);

    public static final MenuGroup ALIGN = new MenuGroup(MenuId.ARRANGE, 120);
    public static final MenuGroup DISTRIBUTE = new MenuGroup(MenuId.ARRANGE, 130);
    public static final MenuGroup REORDER = new MenuGroup(MenuId.ARRANGE, 140);

    public static final MenuGroup TILE_TOOLS = new MenuGroup(MenuId.TILES, 150);
    public static final MenuGroup STAMP = new MenuGroup(MenuId.TILES, 160);
    public static final MenuGroup TILESETS = new MenuGroup(MenuId.TILES, 170);

    public static final MenuGroup ENTITY_TOOLS = new MenuGroup(MenuId.EDIT, 180);

    public static final MenuGroup ZOOM = new MenuGroup(MenuId.VIEW, 190);
    public static final MenuGroup OVERLAYS = new MenuGroup(MenuId.outsideBar("Overlays"), 200);
    public static final MenuGroup DOCKS = new MenuGroup(MenuId.VIEW, 210);
    public static final MenuGroup FOCUS = new MenuGroup(MenuId.VIEW, 220);
    public static final MenuGroup VIEW_OPTIONS = new MenuGroup(MenuId.VIEW, 230);

    public static final MenuGroup PLAY = new MenuGroup(MenuId.PLAY, 240);
    public static final MenuGroup STEP = new MenuGroup(MenuId.PLAY, 250);
    public static final MenuGroup INSIDE_FRAME = new MenuGroup(MenuId.PLAY, 255);
    public static final MenuGroup RETAKE = new MenuGroup(MenuId.PLAY, 260);
    public static final MenuGroup HISTORY = new MenuGroup(MenuId.PLAY, 270);
    public static final MenuGroup TEST_SAVES = new MenuGroup(MenuId.PLAY, 275);
    public static final MenuGroup SPEED = new MenuGroup(MenuId.PLAY, 280);
    public static final MenuGroup PLAY_OPTIONS = new MenuGroup(MenuId.PLAY, 290);

    public static final MenuGroup TAKES = new MenuGroup(MenuId.TAKE, 291);
    public static final MenuGroup PRESSES = new MenuGroup(MenuId.TAKE, 292);
    public static final MenuGroup FRAMES = new MenuGroup(MenuId.TAKE, 293);
    public static final MenuGroup MARKERS = new MenuGroup(MenuId.TAKE, 294);

    public static final MenuGroup SCRIPT = new MenuGroup(MenuId.SCRIPTS, 300);
    public static final MenuGroup PAUSEPOINTS = new MenuGroup(MenuId.SCRIPTS, 310);
    public static final MenuGroup PAST = new MenuGroup(MenuId.SCRIPTS, 315);
    public static final MenuGroup IDE = new MenuGroup(MenuId.SCRIPTS, 320);

    public static final MenuGroup SAMPLES = new MenuGroup(MenuId.SAMPLES, 330);

    public static final MenuGroup HELP = new MenuGroup(MenuId.HELP, 340);

    public static final MenuGroup TOOLBAR = new MenuGroup(MenuId.TOOLBAR, 350);

    public static final MenuGroup SELECTION_CLIPBOARD = new MenuGroup(MenuId.SELECTION_CONTEXT, 360);
    public static final MenuGroup SELECTION_ENTITY = new MenuGroup(MenuId.SELECTION_CONTEXT, 370);
    public static final MenuGroup SELECTION_PREFAB = new MenuGroup(MenuId.SELECTION_CONTEXT, 380);

    public static final MenuGroup EMPTY_CREATE = new MenuGroup(MenuId.EMPTY_CONTEXT, 390);
    public static final MenuGroup EMPTY_OTHER = new MenuGroup(MenuId.EMPTY_CONTEXT, 400);
}
