package dev.fermata.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** The solver's body for one entity. */
final class EntityBody extends org.dyn4j.dynamics.Body {
    /** The root comes first. Tile edges come last, in the order of their hashes. */
    static final Comparator<EntityBody> BY_AGE = (a, b) -> a.born != b.born
            ? Long.compare(a.born, b.born)
            : a.isTileEdge() ? Long.compare(a.idHash, b.idHash) : a.node.id().compareTo(b.node.id());

    final EntityNode node;
    final long idHash;

    /** Its place in the order of creation. An entity whose age changes gets a new body. */
    final long born;

    /** Whether it is on {@link BodySync}'s list of bodies to load. */
    boolean stale;

    /** Whether more than its velocity may have changed. */
    boolean whollyStale;

    /** Whether it is on the {@link Solver}'s list of bodies that have moved. */
    boolean updated;

    /** Whether it is among the {@link Solver}'s movable bodies. */
    boolean listedMovable;

    /** Its shapes. A new list replaces them when one changes. */
    List<Piece> pieces = List.of();

    /** The pieces that the {@link Broadphase} has. */
    List<Piece> boxedPieces = List.of();

    /** The bodies of the descendants whose colliders are parts of this one, oldest first. */
    final List<EntityBody> parts = new ArrayList<>(0);

    /** The compound body that its collider is a part of, and what it adds to that. It then has no pieces itself. */
    @Nullable
    EntityBody partOf;

    BodyShape.@Nullable Part part;

    /** Resolved, so never {@code INHERIT}. */
    PauseMode pauseMode = PauseMode.PAUSABLE;

    Body body = BodyRoles.STATIC;

    boolean isMover;
    Collider collider = PhysicsFeature.COLLIDER.initial();

    /** Whether the game's pause holds it still, which makes it an obstacle. */
    boolean frozen;

    /** The entity whose body carries this collider along, if it has no body of its own. Those two never collide. */
    @Nullable
    EntityNode carrier;

    final List<Joint<EntityBody>> joints = new ArrayList<>();

    /** The size of its thinnest piece in metres, along the shorter of the body's axes. */
    double thickness;

    /** How far its pieces reach from its origin. */
    double reach;

    /** The length that its speed is measured against: its radius, or about the width of the thinnest of several pieces. */
    double sweepSize;

    private @Nullable BodyShape shape;
    private double turnDegrees;
    private Matrix turn = Matrix.of(Transform.IDENTITY);
    private boolean hasWeight;
    private boolean movable;
    private final org.dyn4j.geometry.Transform notedPose = new org.dyn4j.geometry.Transform();

    EntityBody(EntityNode node) {
        this.node = node;
        idHash = Hashes.of(node.id());
        born = bornOf(node);
    }

    /**
     * Creates the body for one edge of a tile layer's outline, in world space. It sorts after all entities, and is
     * never loaded.
     */
    EntityBody(EntityNode layer, Collider surface, Link edge) {
        node = layer;
        collider = surface;
        born = Long.MAX_VALUE;
        idHash = DoubleStream.of(edge.getPoint1().x, edge.getPoint1().y, edge.getPoint2().x, edge.getPoint2().y)
                .mapToLong(Double::doubleToLongBits)
                .reduce(Hashes.of(layer.id()) + (surface.oneWay() ? 1 : 0), Hashes::of);
        setPieces(List.of(new Piece(this, 0, layer, surface, edge, false)));
    }

    static long bornOf(EntityNode node) {
        return node.isRoot() ? Long.MIN_VALUE : node.treePosition().born();
    }

    /** Updates the body from its entity, and returns whether that may have changed what it touches. */
    boolean load(World world, TransformSystem transforms, boolean gamePaused) {
        Body oldBody = body;
        EntityNode oldCarrier = carrier;
        isMover = node.has(PhysicsFeature.MOVER);
        body = BodyRoles.bodyOf(node);
        frozen = !pauseMode.runs(gamePaused);
        movable = node.selfOrAncestor(BodyRoles::movesInStep);
        carrier = BodyRoles.carrierOf(node);
        boolean rebuilt = rebuild();
        boolean moved = BodyMotion.loadPose(this, transforms);
        loadVelocity(world, transforms);
        return rebuilt || moved || oldBody.type() != body.type() || oldCarrier != carrier;
    }

    /** Takes up a change of its velocity or its sleep timer, which is far cheaper than a whole {@link #load}. */
    void loadVelocity(World world, TransformSystem transforms) {
        body = BodyRoles.bodyOf(node);
        linearVelocity.set(moves() ? body.vx() / Metres.PIXELS : 0, moves() ? body.vy() / Metres.PIXELS : 0);
        angularVelocity = moves() && !(isDynamic() && body.fixedRotation()) ? Math.toRadians(body.spin()) : 0;
        if (carrier != null && !frozen) {
            moveWith(carrier, transforms);
        }
        gravityScale = body.gravityScale();
        Vec2 gravity = world.global(Components.SETTINGS).gravity();
        hasWeight = gravityScale != 0 && (gravity.x() != 0 || gravity.y() != 0);
        linearDamping = body.damping();
        angularDamping = body.damping();
        bullet = body.fast();
        SleepTimer rest = node.getOrInitial(SleepTimer.TYPE);
        atRest = rest.sleep() != 0 && rest.sleep() == Sleeping.hash(this, world, transforms);
        atRestTime = rest.sleep() == 0 || atRest ? rest.seconds() : 0;
    }

    /** The matrix of a rotation. It keeps the last, since a step asks for the same one before and after. */
    Matrix turn(double degrees) {
        if (BodyMotion.differ(degrees, turnDegrees)) {
            turnDegrees = degrees;
            turn = Matrix.of(Transform.IDENTITY.withRotation(degrees));
        }
        return turn;
    }

    /** Whether a step may move it. */
    boolean moves() {
        return !frozen && body.type() != Body.Type.STATIC;
    }

    /** Whether it may move during a step, also with an ancestor or the camera. A game pause doesn't change this. */
    boolean isMovable() {
        return movable;
    }

    boolean isTileEdge() {
        return born == Long.MAX_VALUE;
    }

    /** Whether it is no longer exactly where the step began. */
    boolean isDisplaced() {
        return transform.getTranslationX() != transform0.getTranslationX()
                || transform.getTranslationY() != transform0.getTranslationY();
    }

    /** Returns whether its position or rotation differs in any bit from that at the last call. */
    boolean notePose() {
        boolean differs = Double.compare(notedPose.getTranslationX(), transform.getTranslationX()) != 0
                || Double.compare(notedPose.getTranslationY(), transform.getTranslationY()) != 0
                || Double.compare(notedPose.getCost(), transform.getCost()) != 0
                || Double.compare(notedPose.getSint(), transform.getSint()) != 0;
        notedPose.set(transform);
        return differs;
    }

    boolean isJoinedTo(EntityBody other) {
        return !joints.isEmpty() && joints.stream().anyMatch(joint -> joint.isMember(other));
    }

    /** Whether it has a collider that stops things. */
    boolean isSolid() {
        return !pieces.isEmpty() && pieces.get(pieces.size() - 1).isSolid();
    }

    /** Writes the result of the step to the entity. A parent must be written before its children. */
    void store(World world, TransformSystem transforms) {
        if (!isAtRest() || node.getOrInitial(SleepTimer.TYPE).sleep() == 0) {
            BodyMotion.store(this, world, transforms);
        }
        SleepTimer old = node.getOrInitial(SleepTimer.TYPE);
        if (isDynamic() && !(isAtRest() && old.sleep() != 0)) {
            long sleep = isAtRest() ? Sleeping.hash(this, world, transforms) : 0;
            if (BodyMotion.differ(atRestTime, old.seconds()) || sleep != old.sleep()) {
                world.set(node, SleepTimer.TYPE, new SleepTimer(atRestTime, sleep));
            }
        }
    }

    /** Only dynamic bodies sleep. */
    @Override
    public boolean isAtRest() {
        return isDynamic() && atRest;
    }

    /** A joint's other end may move without touching anything, so jointed bodies stay awake. */
    @Override
    public double updateAtRestTime(TimeStep step, Settings settings) {
        if (isStatic()) {
            return -1;
        }
        if (!joints.isEmpty() || !isDynamic()) {
            return 0;
        }
        if (super.updateAtRestTime(step, settings) > 0 && Sleeping.isCoasting(this, hasWeight)) {
            atRestTime = 0;
        }
        return atRestTime;
    }

    /** A part of a kinematic body has that body's velocity, so that it carries what stands on it. */
    private void moveWith(EntityNode parent, TransformSystem transforms) {
        Body motion = BodyRoles.bodyOf(parent);
        if (motion.type() == Body.Type.KINEMATIC) {
            angularVelocity = Math.toRadians(motion.spin());
            Vector2 arm = Metres.of(transforms.toWorld(parent).origin()).to(getWorldCenter());
            linearVelocity.set(arm.cross(angularVelocity).add(Metres.of(new Vec2(motion.vx(), motion.vy()))));
        }
    }

    private boolean rebuild() {
        MassType massType = frozen || body.type() != Body.Type.DYNAMIC
                ? MassType.INFINITE
                : body.fixedRotation() ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
        Collider own = partOf == null ? node.get(PhysicsFeature.COLLIDER) : null;
        Vec2 scale = Colliders.scaleOf(node);
        List<BodyShape.Part> allParts = parts.isEmpty()
                ? List.of()
                : parts.stream().map(each -> requireNonNull(each.part)).toList();
        BodyShape wanted = new BodyShape(
                own,
                scale,
                allParts,
                body.type(),
                isMover,
                massType,
                body.mass(),
                body.type() == Body.Type.KINEMATIC && node.has(Heading.TYPE));
        if (shape != null && wanted.isSameAs(shape)) {
            return false;
        }
        shape = wanted;
        collider = node.getOrInitial(PhysicsFeature.COLLIDER);
        setPieces(wanted.pieces(this));
        setMass(wanted.massOf(pieces));
        sweepSize = pieces.size() == 1
                ? radius
                : pieces.stream()
                        .mapToDouble(piece -> piece.shape.getArea() / piece.shape.getRadius() / 2)
                        .min()
                        .orElse(0);
        return true;
    }

    private void setPieces(List<Piece> all) {
        pieces = all;
        removeAllFixtures();
        thickness = Double.POSITIVE_INFINITY;
        reach = 0;
        for (Piece piece : all) {
            addFixture(piece.fixture);
            AABB bounds = piece.shape.createAABB();
            thickness = Math.min(thickness, Math.min(bounds.getWidth(), bounds.getHeight()));
            reach = Math.max(reach, piece.shape.getRadius(new Vector2()));
        }
    }
}
