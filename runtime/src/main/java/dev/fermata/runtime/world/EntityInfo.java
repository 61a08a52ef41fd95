package dev.fermata.runtime.world;

import dev.fermata.api.Hint;
import dev.fermata.runtime.value.Fields;
import java.util.List;

/**
 * An entity's name, flags, tags and properties. In a scene file these fields are written directly in the entity.
 *
 * @param visible false hides the entity and its descendants, in the game too
 * @param locked true keeps the entity and its descendants from being picked in the viewport
 * @param properties each is a stored {@link dev.fermata.runtime.value.Property}
 */
public record EntityInfo(
        String name,
        PauseMode pauseMode,
        boolean visible,
        boolean locked,
        @Hint(names = Hint.Name.TAG) List<String> tags,
        Fields properties) {
    public EntityInfo {
        tags = List.copyOf(tags);
        properties = properties.sorted();
    }

    public static EntityInfo named(String name) {
        return new EntityInfo(name, PauseMode.INHERIT, true, false, List.of(), Fields.EMPTY);
    }

    public EntityInfo withName(String name) {
        return new EntityInfo(name, pauseMode, visible, locked, tags, properties);
    }

    public EntityInfo withVisible(boolean visible) {
        return new EntityInfo(name, pauseMode, visible, locked, tags, properties);
    }

    public EntityInfo withTags(List<String> tags) {
        return new EntityInfo(name, pauseMode, visible, locked, tags, properties);
    }
}
