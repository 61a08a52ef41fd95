package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.function.Consumer;

/** Adds the figures of one kind of component to draw lists. It only reads the world. */
public interface DrawingSource {
    /**
     * What a draw list is built for.
     *
     * @param region the part of the world that shows
     * @param zoom screen pixels per world pixel
     */
    record View(World world, TransformSystem transforms, Rect region, double zoom) {}

    /** Hands over the entity's figures, bottom first. The builder drops those outside the view, and sorts the rest. */
    void collect(EntityNode entity, View view, Consumer<Drawing> out);
}
