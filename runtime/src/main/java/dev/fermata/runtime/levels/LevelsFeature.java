package dev.fermata.runtime.levels;

import dev.fermata.api.entity.Persistent;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** What carries a game from one level to the next. */
public final class LevelsFeature implements EngineFeature {
    public static final ComponentType<Persistent> PERSISTENT =
            ComponentType.addable("persistent", Persistent.class, Persistent.create());

    @Override
    public List<ComponentType<?>> components() {
        return List.of(PERSISTENT);
    }
}
