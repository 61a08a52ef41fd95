package dev.fermata.runtime.physics;

import dev.fermata.api.Vec2;
import org.dyn4j.geometry.Vector2;

/** Converts between pixels and the solver's metres. */
final class Metres {
    /** A power of two, so that converting loses no bits. It also puts usual sprites in the range that dyn4j is tuned for. */
    static final double PIXELS = 32;

    private Metres() {}

    static Vector2 of(Vec2 pixels) {
        return new Vector2(pixels.x() / PIXELS, pixels.y() / PIXELS);
    }

    static Vec2 toPixels(Vector2 metres) {
        return new Vec2(metres.x * PIXELS, metres.y * PIXELS);
    }

    /** A direction has no unit to convert. Adding 0 turns -0 into 0. */
    static Vec2 direction(Vector2 unit) {
        return new Vec2(unit.x + 0.0, unit.y + 0.0);
    }
}
