package dev.fermata.editor.ui.dock;

/** Where a panel is in the default layout. Panels of one place share a row of tabs, in the order of their registration. */
public enum DockPlace {
    LEFT_TOP,
    LEFT_BOTTOM,
    RIGHT,
    /** The strip between the viewport and the bottom dock. */
    UNDER_VIEWPORT,
    BOTTOM,
    /** Bars that lie over the bottom of the viewport. They are stacked, and have no tabs. */
    OVER_VIEWPORT
}
