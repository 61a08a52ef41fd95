package dev.fermata.runtime.render;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeatures;
import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import java.util.function.Consumer;

/** Asks each {@link DrawingProvider} for the figures of the entities that have its component. */
final class FeatureDrawings {
    private ComponentType<?>[] types = {};
    private DrawingSource[] sources = {};

    FeatureDrawings(Images images) {
        EngineFeatures.implementing(DrawingProvider.class)
                .forEach(provider -> add(provider.drawnComponent(), provider.drawingSource(images)));
    }

    void add(ComponentType<?> type, DrawingSource source) {
        types = Arrays.copyOf(types, types.length + 1);
        sources = Arrays.copyOf(sources, types.length);
        types[types.length - 1] = type;
        sources[types.length - 1] = source;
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
