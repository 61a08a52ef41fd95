package dev.fermata.api;

import java.util.List;
import java.util.Optional;

/**
 * Questions about the colliders as they are at this moment, in world coordinates. Each takes the layers to look at,
 * and looks at all if none is given.
 */
public interface Physics {
    /** The first collider on the way from one point to another. Sensors, and colliders around the start, don't count. */
    Optional<Hit> raycast(Vec2 from, Vec2 to, String... layers);

    /** The entities whose colliders reach into a circle, oldest first. */
    List<Entity> overlapping(Vec2 center, double radius, String... layers);

    /** The entities whose colliders reach into a rectangle, oldest first. */
    List<Entity> overlapping(Rect area, String... layers);
}
