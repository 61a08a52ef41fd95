package dev.fermata.editor.ui;

import dev.fermata.api.Vec2;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** The arrow keys as directions. */
public final class ArrowKeys {
    private static final Map<KeyCode, Vec2> DIRECTIONS = Map.of(
            KeyCode.LEFT,
            new Vec2(-1, 0),
            KeyCode.RIGHT,
            new Vec2(1, 0),
            KeyCode.UP,
            new Vec2(0, -1),
            KeyCode.DOWN,
            new Vec2(0, 1));

    private ArrowKeys() {}

    /** Returns the unit direction of an arrow key, and is empty for any other key. */
    public static Optional<Vec2> direction(KeyCode key) {
        return Optional.ofNullable(DIRECTIONS.get(key));
    }
}
