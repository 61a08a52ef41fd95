package dev.fermata.runtime.render;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeatures;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.function.Consumer;

/** Asks each {@link DrawingProvider} for the figures of the entities that have its component. */
final class FeatureDrawings {
    private final ComponentType<?>[] types;
    private final DrawingSource[] sources;

    FeatureDrawings(Images images) {
        List<DrawingProvider> providers = EngineFeatures.implementing(DrawingProvider.class);
        types = providers.stream().map(DrawingProvider::drawnComponent).toArray(ComponentType<?>[]::new);
        sources = providers.stream().map(each -> each.drawingSource(images)).toArray(DrawingSource[]::new);
    }

    boolean draws(EntityNode entity) {
        for (ComponentType<?> type : types) {
            if (entity.has(type)) {
                return true;
            }
        }
        return false;
    }

    void collect(EntityNode entity, DrawingSource.View view, Consumer<Drawing> out) {
        for (int i = 0; i < types.length; i++) {
            if (entity.has(types[i])) {
                sources[i].collect(entity, view, out);
            }
        }
    }
}
