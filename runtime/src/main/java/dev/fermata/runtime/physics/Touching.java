package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** The entities that have been reported to an entity's scripts as touching it. */
public record Touching(List<String> ids) {
    static final ComponentType<Touching> TYPE =
            ComponentType.state("touching", Touching.class, new Touching(List.of()));

    public Touching {
        ids = List.copyOf(ids);
    }
}
