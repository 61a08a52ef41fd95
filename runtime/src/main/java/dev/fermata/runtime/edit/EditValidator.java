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

/** What a hand may write. Tools keep to it by themselves, but a recording's edits come from a file. */
final class EditValidator {
    private static final List<ComponentType<?>> OF_EVERY_ENTITY =
            List.of(Components.PLACE, Components.INFO, Components.TRANSFORM);
    private static final List<ComponentType<?>> OF_THE_SCENE = List.of(Components.SETTINGS, Components.BASES);

    private EditValidator() {}

    /** Refuses, with a {@link BadValue}, what would break the world's own rules. */
    static void check(Address address, @Nullable Value value) {
        if (address instanceof Address.OfEntity && value != null) {
            Fields parts = AnyType.fieldsOf(value);
            if (OF_EVERY_ENTITY.stream().anyMatch(type -> parts.get(type.key()) == null)) {
                throw new BadValue("an entity needs each of " + OF_EVERY_ENTITY);
            }
        } else if (address instanceof Address.OfField field) {
            checkOwner(field.owner());
        } else if (address instanceof Address.OfPart part) {
            checkOwner(part);
            if (value == null
                    && part.component().filter(OF_EVERY_ENTITY::contains).isPresent()) {
                throw new BadValue("every entity has this");
            }
        }
    }

    /** Refuses, with {@link BadInput}, an entity that wouldn't open from a file. A game may leave any value in one. */
    static void checkStorable(EntityData entity) {
        SceneFile.parse(SceneWriter.write(
                entity.id().equals(World.ROOT)
                        ? new Snapshot(entity, List.of())
                        : new Snapshot(
                                Snapshot.EMPTY.root(),
                                List.of(entity.with(Components.PLACE, Components.PLACE.initial())))));
    }

    private static void checkOwner(Address.OfPart part) {
        ComponentType<?> type = part.component().orElse(Components.UNKNOWN);
        boolean misplaced = type != Components.UNKNOWN
                && OF_THE_SCENE.contains(type) != part.entity().equals(World.ROOT);
        if (misplaced || !Components.isAuthored(type)) {
            throw new BadValue("this can't be edited");
        }
    }
}
