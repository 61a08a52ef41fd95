package dev.fermata.api;

import dev.fermata.api.host.Require;

/** Where an entity is, relative to its parent. Every entity has one. Rotation is clockwise and is not wrapped. */
public record Transform(
        @Hint(row = "Position") double x,
        @Hint(row = "Position") double y,
        @Hint(unit = "°") double rotation,
        @Hint(row = "Scale") double scaleX,
        @Hint(row = "Scale") double scaleY)
        implements Component {
    public static final Transform IDENTITY = at(0, 0);

    public Transform {
        Require.finite("x", x);
        Require.finite("y", y);
        Require.finite("rotation", rotation);
        Require.finite("scaleX", scaleX);
        Require.finite("scaleY", scaleY);
    }

    public static Transform at(double x, double y) {
        return new Transform(x, y, 0, 1, 1);
    }

    public Vec2 position() {
        return new Vec2(x, y);
    }

    public Transform withPosition(double x, double y) {
        return new Transform(x, y, rotation, scaleX, scaleY);
    }

    public Transform withRotation(double rotation) {
        return new Transform(x, y, rotation, scaleX, scaleY);
    }

    public Transform withScale(double scaleX, double scaleY) {
        return new Transform(x, y, rotation, scaleX, scaleY);
    }
}
