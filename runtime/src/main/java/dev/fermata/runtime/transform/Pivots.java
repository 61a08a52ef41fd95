package dev.fermata.runtime.transform;

import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;

/** Where a sprite's pivot puts its picture, in the entity's own space. A flip mirrors the picture about the pivot. */
public final class Pivots {
    private Pivots() {}

    /** The middle of a picture of this size. */
    public static Vec2 middle(Sprite sprite, double width, double height) {
        return new Vec2(
                (0.5 - sprite.pivot().x()) * (sprite.flipX() ? -width : width),
                (0.5 - sprite.pivot().y()) * (sprite.flipY() ? -height : height));
    }

    /** Given the entity's matrix, returns the one whose origin is the middle of the picture. */
    public static Matrix centered(Matrix entity, Sprite sprite, double width, double height) {
        if (sprite.pivot().x() == 0.5 && sprite.pivot().y() == 0.5) {
            return entity;
        }
        Vec2 middle = middle(sprite, width, height);
        return entity.times(new Matrix(1, 0, 0, 1, middle.x(), middle.y()));
    }

    /** The side of a square about the pivot that holds a picture with this longest side. */
    public static double span(Sprite sprite, double longestSide) {
        Vec2 pivot = sprite.pivot();
        return longestSide * (1 + 2 * Math.max(Math.abs(pivot.x() - 0.5), Math.abs(pivot.y() - 0.5)));
    }
}
