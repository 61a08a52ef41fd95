package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityNode;

/** One figure of an entity, positioned in the world. */
public record Drawing(EntityNode entity, Matrix toWorld, int order, Figure figure) {
    /** Returns the bounding box in the world. */
    public Rect bounds() {
        return toWorld.apply(figure.bounds());
    }
}
