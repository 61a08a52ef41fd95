package dev.fermata.api;

/**
 * Named actions, sampled once a frame. Every project has {@code left}, {@code right}, {@code up}, {@code down},
 * {@code jump}, {@code fire}, {@code pause}, {@code confirm} and {@code click}, and can add more in its {@code fermata.json}. Any other name is an error.
 */
public interface Input {
    /** Whether the action went down since the last frame. A tap between two frames is seen in exactly one. */
    boolean pressed(String action);

    boolean held(String action);

    /** Whether the action went up since the last frame. */
    boolean released(String action);

    /** Where in the world the mouse points. */
    Vec2 pointer();
}
