package dev.fermata.runtime.marks;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** What a frame leaves for the editor to draw over it. */
public final class MarksFeature implements EngineFeature {
    /** A component of the root. */
    public static final ComponentType<Marks> MARKS = ComponentType.annotation("marks", Marks.class, Marks.NONE);

    /** A component of the entity whose script searched, or of the root for a project's system. */
    public static final ComponentType<FoundPaths> FOUND_PATHS =
            ComponentType.annotation("foundPaths", FoundPaths.class, FoundPaths.NONE);

    @Override
    public List<ComponentType<?>> components() {
        return List.of(MARKS, FOUND_PATHS);
    }
}
