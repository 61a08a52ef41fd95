package dev.fermata.runtime.pathfinding;

import dev.fermata.api.pathfinding.PathGrid;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** The settings of path finding. It needs no system, since a search changes nothing and remembers nothing. */
public final class PathFindingFeature implements EngineFeature {
    public static final ComponentType<PathGrid> PATH_GRID =
            ComponentType.addable("pathGrid", PathGrid.class, PathGrid.create());

    @Override
    public List<ComponentType<?>> components() {
        return List.of(PATH_GRID);
    }
}
