package dev.fermata.editor.ui.dock;

/** The places of the window that hold panels. Several panels in one place get tabs, in the order of their registration. */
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
