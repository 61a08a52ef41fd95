package dev.fermata.editor.model;

import dev.fermata.api.Vec2;

/** Where the mouse is, and the keys that are down with it. {@code shortcut} is Ctrl, or Cmd on macOS. */
public record Pointer(Vec2 screen, Vec2 world, boolean shift, boolean shortcut) {
    /** Screen pixels that the mouse must travel before a press is a drag, so that a shaky click moves nothing. */
    public static final double DRAG_THRESHOLD = 4;

    /** Whether it is far enough from a press for that to be a drag. */
    public boolean isDraggedFrom(Pointer pressed) {
        return screen.distanceTo(pressed.screen) >= DRAG_THRESHOLD;
    }
}
