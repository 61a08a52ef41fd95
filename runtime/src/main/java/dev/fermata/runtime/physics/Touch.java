package dev.fermata.runtime.physics;

import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.world.WorldCollisionData;

/**
 * Two bodies that touch, the older first. It names them itself, so that sorting needn't reach into dyn4j's objects.
 *
 * @param words what {@link ContactBook} keeps of it; none if it wasn't asked
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared for equality, and nobody changes the array.
record Touch(
        Rigid first, Rigid second, WorldCollisionData<Rigid> pair, ContactConstraint<Rigid> constraint, long[] words)
        implements Comparable<Touch> {
    @Override
    public int compareTo(Touch other) {
        return first != other.first
                ? Rigid.BY_AGE.compare(first, other.first)
                : Rigid.BY_AGE.compare(second, other.second);
    }
}
