package dev.fermata.runtime.menu;

import dev.fermata.api.Color;
import dev.fermata.api.menu.Button;
import dev.fermata.runtime.world.ComponentType;

/**
 * What the player is doing with the buttons. Each field is an entity's id, or empty.
 *
 * @param announced the last focus that listeners were told of
 * @param hovered the button that the pointer was moved onto
 * @param pressed the button on which a click has begun, and not yet ended
 * @param clicked the button that was clicked in the last frame
 */
public record ButtonState(String focused, String announced, String hovered, String pressed, String clicked) {
    public static final ComponentType<ButtonState> TYPE =
            ComponentType.state("buttonState", ButtonState.class, new ButtonState("", "", "", "", ""));

    /** The alpha of a disabled button, of 255. */
    private static final int DISABLED_ALPHA = 110;

    public ButtonState withFocused(String focused) {
        return new ButtonState(focused, announced, hovered, pressed, clicked);
    }

    /** The colour that multiplies a button's figures now. */
    public Color tintOf(String id, Button button) {
        if (!button.enabled()) {
            return button.tint().withAlpha(button.tint().alpha() * DISABLED_ALPHA / 255);
        }
        boolean lit = id.equals(button.focusable() ? focused : hovered);
        return lit && !(id.equals(pressed) && id.equals(hovered)) ? button.focusTint() : button.tint();
    }
}
