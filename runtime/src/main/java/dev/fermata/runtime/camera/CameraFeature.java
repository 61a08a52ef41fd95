package dev.fermata.runtime.camera;

import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import java.util.List;

/** Cameras that follow an entity. {@code ViewFeature} declares the component, since world transforms depend on it. */
public final class CameraFeature implements SystemProvider {
    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new CameraSystem(context.world(), context.transforms(), context.pauseModes()));
    }
}
