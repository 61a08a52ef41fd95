package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** One convex shape of a body. Most bodies have one; a concave collider or a compound body has several. */
final class Piece {
    static final Comparator<Piece> BY_AGE =
            (a, b) -> a.body == b.body ? Integer.compare(a.index, b.index) : EntityBody.BY_AGE.compare(a.body, b.body);

    /** The hashes of one body's pieces differ only in this many low bits. The first piece has the body's own. */
    private static final int INDEX_BITS = 20;

    final EntityBody body;

    /** The entity that has the collider: the body's own, or a descendant. */
    final EntityNode node;

    final Collider collider;

    /** In the body's space. */
    final Convex shape;

    final BodyFixture fixture;
    final long idHash;

    /** Whether it fills an outline whose edges do the colliding. Only sensors and queries meet it. */
    final boolean isFill;

    /** Its contacts, in the solver's order. */
    final List<ContactPair> contacts = new ArrayList<>(0);

    /** Whether the {@link Broadphase} has it, and whether it is on that one's list of pieces with a new box. */
    boolean boxed;

    boolean reboxed;

    /** Its exact box, as of the last time that its body was loaded. */
    final AABB bounds = new AABB(0, 0, 0, 0);

    /** Its larger box in the broad phase. */
    AABB box = new AABB(0, 0, 0, 0);

    /** What {@link #hull} has made since its body was last loaded. */
    @Nullable
    Hull cachedHull;

    private final int index;
    private @Nullable Convex core;

    Piece(EntityBody body, int index, EntityNode node, Collider collider, Convex shape, boolean isFill) {
        this.body = body;
        this.index = index;
        this.node = node;
        this.collider = collider;
        this.shape = shape;
        this.isFill = isFill;
        idHash = body.idHash ^ index;
        fixture = new BodyFixture(shape);
        fixture.setFriction(collider.friction());
        fixture.setRestitution(collider.bounce());
        fixture.setSensor(collider.sensor());
    }

    /** Returns what the hashes of a body and of all its pieces have in common. */
    static long bodyKey(long idHash) {
        return idHash >>> INDEX_BITS;
    }

    Transform pose() {
        return body.getTransform();
    }

    /** The slightly smaller shape that is swept. */
    Convex core() {
        if (core == null) {
            core = Sweep.core(shape);
        }
        return core;
    }

    /** A mover's skin is taken off where it is the obstacle too. Two movers must agree on their distance, or one would push the other away. */
    Hull hull() {
        if (cachedHull == null) {
            cachedHull = new Hull(this, body.isMover ? MoverShape.SKIN : 0);
        }
        return cachedHull;
    }

    /** Whether it stops things. */
    boolean isSolid() {
        return !collider.sensor() && !isFill;
    }

    /** Whether it interacts with static and kinematic bodies. */
    boolean meetsStatic() {
        return body.body.type() == Body.Type.DYNAMIC || collider.sensor();
    }

    /** Uses the authored body types, so that frozen bodies keep their contacts through a game pause. */
    boolean collidesWith(Piece other) {
        return (meetsStatic() || other.meetsStatic())
                && (!(isFill || other.isFill) || collider.sensor() || other.collider.sensor())
                && !ignores(other);
    }

    /** Whether the two pass through each other because of their layers, a common body or a joint. */
    boolean ignores(Piece other) {
        return collider.ignores().contains(other.collider.layer())
                || other.collider.ignores().contains(collider.layer())
                || Objects.requireNonNullElse(body.carrier, body.node)
                        == Objects.requireNonNullElse(other.body.carrier, other.body.node)
                || body.isJoinedTo(other.body);
    }

    boolean touches(Piece other) {
        for (ContactPair contact : contacts) {
            if (contact.first == other || contact.second == other) {
                return true;
            }
        }
        return false;
    }

    /** Whether a script would hear of its contacts. */
    boolean hasScripts() {
        return node.has(Components.SCRIPTS) || body.node.has(Components.SCRIPTS);
    }

    /** Returns the direction in which a one-way collider's solid side faces. */
    Vector2 up() {
        return pose().getTransformedR(new Vector2(0, -1));
    }
}
