package dev.fermata.runtime.prefab;

import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.PrefabLink;
import java.util.List;

/**
 * One way in which an instance differs from its prefab.
 *
 * @param instance the link of the instance's top entity
 * @param subject the id of the entity in the world; for a deleted member, its id in the prefab
 * @param member the id in the prefab of that entity; for an added one, of its parent
 * @param label the entity's name for the user
 * @param what the path of a value within the entity, such as {@code shape.width}; otherwise empty
 * @param changes from the prefab's values to the instance's
 */
public record PrefabOverride(
        PrefabLink instance,
        Kind kind,
        String subject,
        String member,
        String label,
        String what,
        List<Change> changes) {
    /** The kinds, in the order in which several overrides are applied. */
    public enum Kind {
        /** An entity that the prefab doesn't have, with its descendants. */
        ADDED,

        /** A member that has another parent within the instance, with the transform that goes with it. */
        REPARENTED,

        /** A field, a whole component or script, or the cells of a tile layer. */
        VALUE,

        /** The order of a member's children. */
        ORDER,

        /** A member that is no longer under the instance's top entity. */
        MOVED_OUT,

        /** A member that was deleted, with its descendants. */
        DELETED
    }

    /** Whether both are about the same thing, whatever its values. */
    boolean matches(PrefabOverride other) {
        return kind == other.kind && subject.equals(other.subject) && what.equals(other.what);
    }
}
