package dev.fermata.api.menu;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Color;
import dev.fermata.api.Component;
import dev.fermata.api.Hint;
import dev.fermata.api.host.Require;

/**
 * Lets the player click an entity. The actions {@code left}, {@code right}, {@code up} and {@code down} move the focus
 * among the buttons, {@code confirm} clicks the focused one, and {@code click} the one under the pointer. A button takes
 * part while it is enabled, visible and not paused. A {@link ButtonListener} hears of it.
 *
 * <p>The focus goes to the nearest button in the direction, or around to the other end. Moving the pointer onto a button
 * focuses it, and the pointer clicks on release.
 *
 * @param enabled false draws it faded, and the player can't reach it
 * @param focusable false leaves it to the pointer, as for a button that shows while the arrow keys steer
 * @param tint multiplies the entity's shape, sprite and text
 * @param focusTint replaces the tint while the button has the focus
 * @param width of the area that the pointer hits, centred on the entity; without a size, the area is that of the entity's
 *     panel, shape, sprite region or text
 */
public record Button(
        boolean enabled,
        boolean focusable,
        Color tint,
        Color focusTint,
        @Hint(row = "Own area", min = 0) double width,
        @Hint(row = "Own area", min = 0) double height)
        implements Component {
    public Button {
        requireNonNull(tint, "tint");
        requireNonNull(focusTint, "focusTint");
        Require.notNegative("width", width);
        Require.notNegative("height", height);
    }

    /** Grey, and in its full colours while it has the focus. */
    public static Button create() {
        return new Button(true, true, Color.of("#999999"), Color.WHITE, 0, 0);
    }

    public Button withEnabled(boolean enabled) {
        return new Button(enabled, focusable, tint, focusTint, width, height);
    }

    public Button withFocusable(boolean focusable) {
        return new Button(enabled, focusable, tint, focusTint, width, height);
    }

    public Button withTints(Color tint, Color focusTint) {
        return new Button(enabled, focusable, tint, focusTint, width, height);
    }

    public Button withSize(double width, double height) {
        return new Button(enabled, focusable, tint, focusTint, width, height);
    }
}
