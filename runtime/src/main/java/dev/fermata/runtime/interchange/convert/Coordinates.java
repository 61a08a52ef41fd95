package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.Optional;

/** Positions as maps and imported scenes hold them, rounded to a millionth of a pixel. */
public final class Coordinates {
    private Coordinates() {}

    /** Rounds away the noise that trigonometry leaves in the last digits, and turns -0 into 0. */
    public static double denoise(double number) {
        return Math.rint(number * 1e6) / 1e6 + 0.0;
    }

    public static Vec2 denoise(Vec2 point) {
        return new Vec2(denoise(point.x()), denoise(point.y()));
    }

    public static Transform at(Vec2 position) {
        return Transform.at(denoise(position.x()), denoise(position.y()));
    }

    public static Fields point(Vec2 point) {
        return Fields.of("x", Value.of(denoise(point.x()))).with("y", Value.of(denoise(point.y())));
    }

    /** Reads what {@link #point} gave. It is empty for any other value. */
    public static Optional<Vec2> pointOf(Value value) {
        return value instanceof Fields point
                        && point.get("x") instanceof Value.Num x
                        && point.get("y") instanceof Value.Num y
                ? Optional.of(new Vec2(x.value(), y.value()))
                : Optional.empty();
    }
}
