package dev.fermata.runtime.render;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;

/** A feature that draws one of its components. */
public interface DrawingProvider extends EngineFeature {
    /**
     * The component whose visible entities are handed to the source, in the hierarchy's order. If the root has it, its
     * drawings lie over all others.
     */
    ComponentType<?> drawnComponent();

    /** Makes the source for one {@link DrawListBuilder}. It may keep caches. */
    DrawingSource drawingSource(Images images);
}
