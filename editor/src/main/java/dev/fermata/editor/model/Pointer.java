package dev.fermata.editor.model;

import dev.fermata.api.Vec2;

/** Where the mouse is, and the keys that are down with it. {@code shortcut} is Ctrl, or Cmd on macOS. */
public record Pointer(Vec2 screen, Vec2 world, boolean shift, boolean shortcut) {}
