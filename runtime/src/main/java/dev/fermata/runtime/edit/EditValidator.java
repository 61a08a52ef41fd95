package dev.fermata.runtime.edit;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that an edit is allowed. Tools make only valid edits, but a recording's edits come from a file. */
final class EditValidator {
    private static final List<ComponentType<?>> REQUIRED_COMPONENTS =
            List.of(Components.TREE_POSITION, Components.INFO, Components.TRANSFORM);
    private static final List<ComponentType<?>> SCENE_COMPONENTS =
            List.of(Components.SETTINGS, Components.BASES, Components.CHANGED_FILES);

    private EditValidator() {}

    /** Throws a {@link BadValue} if writing the value would break an invariant of the world. */
    static void check(Address address, @Nullable Value value) {
        if (address instanceof Address.OfEntity && value != null) {
            Fields parts = AnyType.fieldsOf(value);
            if (REQUIRED_COMPONENTS.stream().anyMatch(type -> parts.get(type.key()) == null)) {
                throw new BadValue("an entity needs each of " + REQUIRED_COMPONENTS);
            }
        } else if (address instanceof Address.OfField field) {
            checkOwner(field.owner());
        } else if (address instanceof Address.OfPart part) {
            checkOwner(part);
            if (value == null
                    && part.component().filter(REQUIRED_COMPONENTS::contains).isPresent()) {
                throw new BadValue("every entity has this");
            }
        }
    }

    /** Throws {@link BadInput} if the entity could not be saved and read back. A game may leave any value in one. */
    static void checkStorable(EntityData entity) {
        SceneFile.parse(SceneWriter.write(
                entity.id().equals(World.ROOT)
                        ? new Snapshot(entity, List.of())
                        : new Snapshot(
                                Snapshot.EMPTY.root(),
                                List.of(entity.with(Components.TREE_POSITION, Components.TREE_POSITION.initial())))));
    }

    private static void checkOwner(Address.OfPart part) {
        ComponentType<?> type = part.component().orElse(Components.UNKNOWN);
        boolean misplaced = type != Components.UNKNOWN
                && SCENE_COMPONENTS.contains(type) != part.entity().equals(World.ROOT);
        if (misplaced || !type.isAuthored()) {
            throw new BadValue("this can't be edited");
        }
    }
}
