package dev.fermata.runtime.world;

import java.util.List;

/**
 * One feature of the engine. Its class is public, has no state, and is listed in {@code
 * META-INF/services/dev.fermata.runtime.world.EngineFeature}.
 *
 * <p>A feature with systems also implements {@code SystemProvider}, and one with console commands {@code
 * CommandProvider}. Those interfaces are in the layers that use them.
 */
public interface EngineFeature {
    /** Returns every component type that the feature declares, in the order of files and of the inspector. */
    default List<ComponentType<?>> components() {
        return List.of();
    }
}
