package dev.fermata.api;

import java.util.List;

/**
 * Named actions, sampled once a frame. Every project has {@code left}, {@code right}, {@code up}, {@code down},
 * {@code jump}, {@code fire}, {@code pause}, {@code confirm} and {@code click}, and can add more in its
 * {@code fermata.json}. Any other name is an error.
 */
public interface Input {
    /** Whether the action went down since the last frame. A tap between two frames is seen in exactly one. */
    boolean pressed(String action);

    boolean held(String action);

    /** Whether the action went up since the last frame. */
    boolean released(String action);

    /**
     * How far the action is down, from 0 to 1. A key or a button gives 0 or 1, and a stick or a trigger all between. An
     * action is {@link #held} from 0.4 on, and until it falls below 0.3.
     */
    double strength(String action);

    /** From -1 to 1: the strength of the second action less that of the first, as in {@code axis("left", "right")}. */
    default double axis(String negative, String positive) {
        return strength(positive) - strength(negative);
    }

    /** The names of the action's keys and buttons, such as {@code "Space"} and {@code "Pad A"}. */
    List<String> controls(String action);

    /** Replaces all of the action's controls. That is kept in the game's storage, so it rewinds and outlasts the launch. */
    void bind(String action, List<String> controls);

    /**
     * Binds the action to the next key or button that the player presses, in place of its controls on the same device:
     * keyboard and mouse, or gamepad. That press reaches no action. Esc cancels.
     */
    void rebind(String action);

    /** Whether {@link #rebind} still waits for the player. */
    boolean isRebinding();

    /** Ends the wait of {@link #rebind}, and keeps the controls as they are. */
    void cancelRebind();

    /** Gives every action the project's controls again. */
    void resetBindings();

    /** Where in the world the mouse points. */
    Vec2 pointer();
}
