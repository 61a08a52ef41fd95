package dev.fermata.runtime.systems;

import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** A feature that has systems. */
public interface SystemProvider extends EngineFeature {
    /**
     * Creates the feature's systems for one game. Several games can run at once, on different threads. Within a phase,
     * the core systems run first, then those of the features in the order of their listing, and then the project's.
     */
    List<EngineSystem> systems(SystemContext context);
}
