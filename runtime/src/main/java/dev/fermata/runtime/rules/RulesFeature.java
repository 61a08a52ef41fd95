package dev.fermata.runtime.rules;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** Rule layers. They need no system, since their tiles are derived when they are drawn. */
public final class RulesFeature implements EngineFeature {
    public static final ComponentType<RuleLayer> RULES =
            ComponentType.addable("rules", RuleLayer.class, RuleLayer.of(""));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(RULES);
    }
}
