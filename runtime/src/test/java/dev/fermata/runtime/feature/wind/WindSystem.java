package dev.fermata.runtime.feature.wind;

import dev.fermata.api.Phase;
import dev.fermata.api.Transform;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

record WindSystem(World world) implements EngineSystem {
    @Override
    public String name() {
        return "wind";
    }

    @Override
    public Phase phase() {
        return Phase.PHYSICS;
    }

    @Override
    public void update(Frame frame) {
        for (EntityNode entity : world.with(WindFeature.WIND)) {
            double dx = entity.getOrInitial(WindFeature.WIND).speed() * frame.deltaTime();
            Transform old = entity.transform();
            world.set(entity, Components.TRANSFORM, old.withPosition(old.x() + dx, old.y()));
        }
    }
}
