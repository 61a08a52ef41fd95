package dev.fermata.runtime.physics;

import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.world.WorldCollisionData;

/**
 * Two bodies that touch, the older first. It holds them directly, so that sorting needn't read dyn4j's objects.
 *
 * @param words the pair as {@link ContactSync} stores it, or an empty array if it isn't being stored
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared for equality, and nobody changes the array.
record ContactPair(
        EntityBody first,
        EntityBody second,
        WorldCollisionData<EntityBody> pair,
        ContactConstraint<EntityBody> constraint,
        long[] words)
        implements Comparable<ContactPair> {
    @Override
    public int compareTo(ContactPair other) {
        return first != other.first
                ? EntityBody.BY_AGE.compare(first, other.first)
                : EntityBody.BY_AGE.compare(second, other.second);
    }
}
