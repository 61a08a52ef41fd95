package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.GameView;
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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.dynamics.Settings;
import org.dyn4j.dynamics.TimeStep;
import org.dyn4j.dynamics.contact.ContactConstraint;
import org.dyn4j.dynamics.joint.Joint;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Link;
import org.dyn4j.geometry.Mass;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** The solver's body for one entity. */
final class EntityBody extends org.dyn4j.dynamics.Body {
    /** What the fixture and the mass were made from. */
    private record FixtureInputs(
            @Nullable Collider collider, Vec2 scale, Body.Type type, MassType massType, double mass) {}

    /** The root comes first. Tile edges come last, in the order of their hashes. */
    static final Comparator<EntityBody> BY_AGE = (a, b) -> a.born != b.born
            ? Long.compare(a.born, b.born)
            : a.isTileEdge() ? Long.compare(a.idHash, b.idHash) : a.node.id().compareTo(b.node.id());

    private static final Body STATIC = Body.of(Body.Type.STATIC);

    /** A damped body may fall asleep once it has at most this far to go, in metres or radians. */
    private static final double REMAINING_TRAVEL = 0.01 / Metres.PIXELS;

    /** A speed below this, in metres or radians a second, is the solver's rounding error. */
    private static final double NOISE = 1e-4 / Metres.PIXELS;

    final EntityNode node;
    final long idHash;

    /** Its place in the order of creation. An entity whose age changes gets a new body. */
    final long born;

    /** Whether it is on {@link BodySync}'s list of bodies to load. */
    boolean stale;

    /** Whether it is on the {@link Solver}'s lists of updated and of movable bodies. */
    boolean updated;

    boolean listedMovable;

    /** Whether it is on the {@link Broadphase}'s list of bodies with a new box. */
    boolean reboxed;

    /** The fixture that the broad phase has, and its box there. */
    @Nullable
    BodyFixture boxedFixture;

    AABB box = new AABB(0, 0, 0, 0);

    /** Resolved, so never {@code INHERIT}. */
    PauseMode pauseMode = PauseMode.PAUSABLE;

    Body body = STATIC;
    Collider collider = PhysicsFeature.COLLIDER.initial();

    /** Whether the game's pause holds it still, which makes it an obstacle. */
    boolean frozen;

    /** The entity whose body carries this collider along, if it has no body of its own. Those two never collide. */
    @Nullable
    EntityNode carrier;

    /** Its contacts, in the solver's order. */
    final List<ContactConstraint<EntityBody>> contacts = new ArrayList<>();

    final List<Joint<EntityBody>> joints = new ArrayList<>();

    /** The collider's size in metres, along the shorter of its own axes. */
    double thickness;

    private @Nullable FixtureInputs fixtureInputs;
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
        addShape(edge);
    }

    static long bornOf(EntityNode node) {
        return node.isRoot() ? Long.MIN_VALUE : node.treePosition().born();
    }

    /** Updates the body from its entity, and returns whether that may have changed what it touches. */
    boolean load(World world, TransformSystem transforms, boolean gamePaused) {
        Body oldBody = body;
        EntityNode oldCarrier = carrier;
        body = Objects.requireNonNullElse(node.get(PhysicsFeature.BODY), STATIC);
        frozen = !pauseMode.runs(gamePaused);
        movable = node.selfOrAncestor(EntityBody::movesInStep);
        carrier = carrierOf(node);
        boolean rebuilt = rebuild();
        boolean moved = loadTransform(transforms);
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
        atRest = rest.sleep() != 0 && rest.sleep() == sleepHash(world, transforms);
        atRestTime = rest.sleep() == 0 || atRest ? rest.seconds() : 0;
        return rebuilt || moved || oldBody.type() != body.type() || oldCarrier != carrier;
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

    boolean touches(EntityBody other) {
        return contacts.stream().anyMatch(contact -> contact.getOtherBody(this) == other);
    }

    boolean isJoinedTo(EntityBody other) {
        return !joints.isEmpty() && joints.stream().anyMatch(joint -> joint.isMember(other));
    }

    @Nullable
    BodyFixture fixture() {
        return fixtures.isEmpty() ? null : fixtures.get(0);
    }

    /** Whether it interacts with static and kinematic bodies. */
    boolean meetsStatic() {
        return body.type() == Body.Type.DYNAMIC || collider.sensor();
    }

    /** Whether it has a collider that stops things. */
    boolean isSolid() {
        return !fixtures.isEmpty() && !collider.sensor();
    }

    /** Returns the collider's shape. The body must have a fixture. */
    Convex shape() {
        return fixtures.get(0).getShape();
    }

    /** Writes the result of the step to the entity. A parent must be written before its children. */
    void store(World world, TransformSystem transforms) {
        if (!isAtRest() || node.getOrInitial(SleepTimer.TYPE).sleep() == 0) {
            storeMotion(world, transforms);
        }
        SleepTimer old = node.getOrInitial(SleepTimer.TYPE);
        if (isDynamic() && !(isAtRest() && old.sleep() != 0)) {
            SleepTimer rest = new SleepTimer(atRestTime, isAtRest() ? sleepHash(world, transforms) : 0);
            if (!rest.equals(old)) {
                world.set(node, SleepTimer.TYPE, rest);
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
        if (super.updateAtRestTime(step, settings) > 0 && isCoasting()) {
            atRestTime = 0;
        }
        return atRestTime;
    }

    /** Whether it moves, however slowly, and neither damping nor friction under its weight is about to stop it. */
    private boolean isCoasting() {
        double speed = Math.max(linearVelocity.getMagnitude(), Math.abs(angularVelocity));
        return speed > Math.max(NOISE, linearDamping * REMAINING_TRAVEL)
                && !(hasWeight && contacts.stream().anyMatch(EntityBody::hasFriction));
    }

    private static boolean hasFriction(ContactConstraint<EntityBody> contact) {
        return contact.isEnabled() && !contact.isSensor() && contact.getFriction() > 0;
    }

    private static boolean movesInStep(EntityNode node) {
        Body motion = node.get(PhysicsFeature.BODY);
        return (motion != null && motion.type() != Body.Type.STATIC) || GameView.movesWithView(node);
    }

    private static @Nullable EntityNode carrierOf(EntityNode node) {
        EntityNode above = node;
        while (above != null && !above.has(PhysicsFeature.BODY)) {
            above = above.parent();
        }
        return above == node ? null : above;
    }

    /** A part of a kinematic body has that body's velocity, so that it carries what stands on it. */
    private void moveWith(EntityNode parent, TransformSystem transforms) {
        Body motion = parent.getOrInitial(PhysicsFeature.BODY);
        if (motion.type() == Body.Type.KINEMATIC) {
            angularVelocity = Math.toRadians(motion.spin());
            Vector2 arm = Metres.of(transforms.toWorld(parent).origin()).to(getWorldCenter());
            linearVelocity.set(arm.cross(angularVelocity).add(Metres.of(new Vec2(motion.vx(), motion.vy()))));
        }
    }

    private void storeMotion(World world, TransformSystem transforms) {
        Matrix toWorld = transforms.parentToWorld(node);
        Transform local = node.transform();
        Vec2 position = toWorld.applyInverse(Metres.toPixels(transform.getTranslation()))
                .orElse(local.position());
        Matrix turn = Matrix.of(Transform.IDENTITY.withRotation(transforms.rotation(node)));
        // The rotation is applied as a difference, so that it isn't wrapped to one turn.
        double turned = StrictMath.atan2(
                turn.xx() * transform.getSint() - turn.xy() * transform.getCost(),
                turn.xx() * transform.getCost() + turn.xy() * transform.getSint());
        Transform moved = local.withPosition(position.x(), position.y())
                .withRotation(local.rotation() + (toWorld.isMirrored() ? -1 : 1) * Math.toDegrees(turned));
        if (!moved.equals(local)) {
            world.set(node, Components.TRANSFORM, moved);
        }
        if (isDynamic()) {
            Body next = body.withVelocity(linearVelocity.x * Metres.PIXELS, linearVelocity.y * Metres.PIXELS)
                    .withSpin(Math.toDegrees(angularVelocity));
            if (!next.equals(body)) {
                world.set(node, PhysicsFeature.BODY, next);
            }
        }
    }

    private boolean loadTransform(TransformSystem transforms) {
        Vector2 position = Metres.of(transforms.toWorld(node).origin());
        Matrix turn = Matrix.of(Transform.IDENTITY.withRotation(transforms.rotation(node)));
        boolean moved = !position.equals(transform.getTranslationX(), transform.getTranslationY())
                || turn.xx() != transform.getCost()
                || turn.xy() != transform.getSint();
        transform.setTranslation(position);
        transform.setRotation(new Rotation(turn.xx(), turn.xy()) {});
        return moved;
    }

    private boolean rebuild() {
        MassType massType = frozen || body.type() != Body.Type.DYNAMIC
                ? MassType.INFINITE
                : body.fixedRotation() ? MassType.FIXED_ANGULAR_VELOCITY : MassType.NORMAL;
        FixtureInputs wanted = new FixtureInputs(
                node.get(PhysicsFeature.COLLIDER), Colliders.scaleOf(node), body.type(), massType, body.mass());
        if (wanted.equals(fixtureInputs)) {
            return false;
        }
        fixtureInputs = wanted;
        collider = node.getOrInitial(PhysicsFeature.COLLIDER);
        removeAllFixtures();
        Optional.ofNullable(wanted.collider())
                .flatMap(each -> Colliders.shape(each, wanted.scale()))
                .ifPresent(this::addShape);
        // Without a collider it turns like a disc a metre across.
        Mass uniform = fixtures.isEmpty()
                ? new Mass(new Vector2(), 1, 0.125)
                : fixtures.get(0).createMass();
        Mass scaled =
                new Mass(uniform.getCenter(), body.mass(), uniform.getInertia() * body.mass() / uniform.getMass());
        scaled.setType(massType);
        setMass(scaled);
        return true;
    }

    private void addShape(Convex shape) {
        BodyFixture fixture = new BodyFixture(shape);
        fixture.setFriction(collider.friction());
        fixture.setRestitution(collider.bounce());

        fixture.setSensor(collider.sensor());
        addFixture(fixture);
        AABB bounds = shape.createAABB();
        thickness = Math.min(bounds.getWidth(), bounds.getHeight());
    }

    private long sleepHash(World world, TransformSystem transforms) {
        Vec2 position = transforms.toWorld(node).origin();
        Vec2 gravity = world.global(Components.SETTINGS).gravity();
        long hash = DoubleStream.of(position.x(), position.y(), transforms.rotation(node), gravity.x(), gravity.y())
                .mapToLong(Double::doubleToLongBits)
                .reduce(0, Hashes::of);
        return Hashes.of(hash, Hashes.of(PhysicsFeature.BODY.toValue(node.getOrInitial(PhysicsFeature.BODY)))) | 1;
    }
}
