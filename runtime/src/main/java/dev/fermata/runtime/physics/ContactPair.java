package dev.fermata.runtime.physics;

import org.dyn4j.collision.BasicCollisionItem;
import org.dyn4j.collision.BasicCollisionPair;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.dynamics.contact.ContactConstraint;

/** Two pieces whose boxes overlap, the older first, and where they touch. */
final class ContactPair implements Comparable<ContactPair> {
    final Piece first;
    final Piece second;
    final Penetration penetration = new Penetration();

    /** Its normal points from the second piece to the first. */
    final Manifold manifold = new Manifold();

    final ContactConstraint<EntityBody> constraint;

    /** Whether the {@link Narrowphase} has tested it since it was reset. */
    boolean tested;

    boolean touching;

    ContactPair(Piece first, Piece second) {
        this.first = first;
        this.second = second;
        constraint = new ContactConstraint<>(new BasicCollisionPair<>(
                new BasicCollisionItem<>(first.body, first.fixture),
                new BasicCollisionItem<>(second.body, second.fixture)));
    }

    void reset() {
        tested = false;
        touching = false;
        penetration.clear();
        manifold.clear();
    }

    @Override
    public int compareTo(ContactPair other) {
        return first != other.first
                ? Piece.BY_AGE.compare(first, other.first)
                : Piece.BY_AGE.compare(second, other.second);
    }
}
