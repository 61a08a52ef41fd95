package dev.fermata.editor.viewport;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The actions that change what the viewport shows. */
public final class ViewActions {
    public static final ActionId SNAP = ActionId.named("snap", "Snap")
            .icon(MaterialDesignM.MAGNET)
            .keys("Shift+G")
            .in(MenuGroup.ENTITY_TOOLS, 60)
            .build();

    /** What drags snap to. The toolbar shows these under the grid's size. */
    static final MenuGroup SNAP_TARGETS = new MenuGroup(MenuId.EDIT, 182);

    public static final ActionId SNAP_TO_GRID = ActionId.named("snap-to-grid", "Snap to the grid")
            .in(SNAP_TARGETS, 10)
            .build();

    public static final ActionId SNAP_TO_NEIGHBOURS = ActionId.named("snap-to-neighbours", "Snap to neighbours")
            .in(SNAP_TARGETS, 20)
            .build();

    public static final ActionId WHOLE_PIXELS = ActionId.named("whole-pixels", "Drag by whole pixels")
            .in(SNAP_TARGETS, 30)
            .build();

    public static final ActionId FRAME = ActionId.named("frame", "Zoom to the selection or all")
            .keys("Home")
            .in(MenuGroup.ZOOM, 10)
            .in(MenuGroup.SELECTION_ENTITY, 40)
            .in(MenuGroup.EMPTY_OTHER, 20)
            .build();

    public static final ActionId ZOOM_IN = ActionId.named("zoom-in", "Zoom in")
            .keys("Shortcut+Equals", "Shortcut+Plus", "Shortcut+Add")
            .repeating()
            .in(MenuGroup.ZOOM, 20)
            .build();

    public static final ActionId ZOOM_OUT = ActionId.named("zoom-out", "Zoom out")
            .keys("Shortcut+Minus", "Shortcut+Subtract")
            .repeating()
            .in(MenuGroup.ZOOM, 30)
            .build();

    public static final ActionId ZOOM_ACTUAL = ActionId.named("zoom-actual", "Zoom to 100%")
            .keys("Shortcut+0")
            .in(MenuGroup.ZOOM, 40)
            .build();

    public static final ActionId SHOW_GRID = ActionId.named("show-grid", "Grid")
            .keys("G")
            .in(MenuGroup.OVERLAYS, 10)
            .build();

    public static final ActionId SHOW_ICONS = ActionId.named("show-icons", "Icons of empty entities")
            .in(MenuGroup.OVERLAYS, 20)
            .build();

    public static final ActionId SHOW_LINKS = ActionId.named("show-links", "Links between entities")
            .in(MenuGroup.OVERLAYS, 25)
            .build();

    public static final ActionId SHOW_TRAIL = ActionId.named("show-trail", "Motion trail")
            .in(MenuGroup.OVERLAYS, 30)
            .build();

    public static final ActionId SHOW_GHOST = ActionId.named("show-ghost", "Ghost path")
            .in(MenuGroup.OVERLAYS, 40)
            .build();

    public static final ActionId SHOW_COLLIDERS = ActionId.named("show-colliders", "Colliders")
            .keys("Shift+C")
            .in(MenuGroup.OVERLAYS, 50)
            .build();

    public static final ActionId SHOW_CONTACTS = ActionId.named("show-contacts", "Contact points")
            .in(MenuGroup.OVERLAYS, 60)
            .build();

    public static final ActionId SHOW_VELOCITIES = ActionId.named("show-velocities", "Velocities")
            .in(MenuGroup.OVERLAYS, 70)
            .build();

    public static final ActionId SCROLL_PANS = ActionId.named("scroll-pans", "Scrolling pans the view")
            .in(MenuGroup.VIEW_OPTIONS, 10)
            .build();

    public static final ActionId PIN_GHOST = ActionId.named("pin-ghost", "Pin the ghost path")
            .keys("K")
            .in(MenuGroup.RETAKE, 30)
            .in(MenuGroup.SELECTION_ENTITY, 50)
            .build();

    private ViewActions() {}
}
