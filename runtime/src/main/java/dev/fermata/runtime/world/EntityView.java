package dev.fermata.runtime.world;

import dev.fermata.api.Transform;
import dev.fermata.runtime.report.ControlCharacters;
import org.jspecify.annotations.Nullable;

/** Read access to an entity's components, shared by {@link EntityNode} and {@link EntityData}. */
public interface EntityView {
    String id();

    <T extends Record> @Nullable T get(ComponentType<T> type);

    /** The component, or its defaults if the entity has none. */
    default <T extends Record> T getOrInitial(ComponentType<T> type) {
        T component = get(type);
        return component == null ? type.initial() : component;
    }

    default boolean has(ComponentType<?> type) {
        return get(type) != null;
    }

    default TreePosition treePosition() {
        return getOrInitial(Components.TREE_POSITION);
    }

    default EntityInfo info() {
        return getOrInitial(Components.INFO);
    }

    default Transform transform() {
        return getOrInitial(Components.TRANSFORM);
    }

    default Scripts scripts() {
        return getOrInitial(Components.SCRIPTS);
    }

    /** Returns the entity's name for display, or {@code @id} if it has none. Control characters are escaped. */
    default String label() {
        if (id().equals(World.ROOT)) {
            return "Scene";
        }
        return ControlCharacters.escapeAll(info().name().isEmpty() ? "@" + id() : info().name());
    }
}
