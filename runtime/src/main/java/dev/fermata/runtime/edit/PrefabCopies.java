package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabBases;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What copying entities needs from the prefabs. One of these serves for one state of a world. */
public interface PrefabCopies {
    /** Reads no prefab, so it knows only the outermost instances, and no bases. */
    PrefabCopies WITHOUT_FILES = new PrefabCopies() {};

    /** The link of an entity's copy: to an instance whose top entity is copied too, if the entity is in one. */
    default @Nullable PrefabLink linkOf(EntityNode node, Predicate<String> copied) {
        PrefabLink link = node.get(Components.PREFAB);
        return link != null && copied.test(link.instance()) ? link : null;
    }

    /** The states of the prefabs that the copies' instances come from. */
    default PrefabBases basesOf(List<EntityData> copies) {
        return Components.BASES.initial();
    }

    /** The copied entities, with their instances brought from the copy's bases to those of this world. */
    default List<EntityData> updated(Snapshot copied) {
        return copied.entities();
    }

    /** Completes the addition of instances of these prefabs, or refuses it. */
    default void adopt(Gesture gesture, Collection<String> files) {}
}
