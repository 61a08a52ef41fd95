package dev.fermata.runtime.physics;

import dev.fermata.api.Entity;
import dev.fermata.api.Phase;
import dev.fermata.api.Physics;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Moves the bodies. In a game pause the frozen ones keep their velocity, and are obstacles to those that go on. */
public final class PhysicsSystem implements EngineSystem {
    /** A frame that a time scale has made longer is cut into steps of the usual length, up to this many. */
    private static final int MAX_STEPS = 16;

    private static final Comparator<EntityBody> PARENTS_FIRST = Comparator.comparingInt(body -> body.node.depth());

    /** A point where two colliders touch, with the direction in which they push. */
    public record ContactPoint(Vec2 point, Vec2 normal) {}

    private final World world;
    private final TransformSystem transforms;

    private final Consumer<Message> out;
    private final Solver solver;
    private final BodySync bodies;
    private final ContactSync contacts;
    private final JointSync joints;
    private final Movers movers;
    private ContactEvents.@Nullable Listener listener;

    PhysicsSystem(SystemContext context) {
        world = context.world();
        transforms = context.transforms();
        out = context.messages();
        solver = new Solver(broadphase -> new TileColliders(world, transforms, context.tilesets(), broadphase));
        bodies = new BodySync(world, transforms, context.pauseModes(), solver);
        contacts = new ContactSync(world, solver);
        solver.passing = contacts::isPassing;
        joints = new JointSync(world, transforms, solver);
        movers = new Movers(world, transforms, bodies, solver);
    }

    public void setContactListener(ContactEvents.Listener listener) {
        this.listener = listener;
    }

    public Physics queries(Function<EntityNode, Entity> handles) {
        return new PhysicsQueries(bodies, solver, handles);
    }

    /** Whether the entity rested on something at the end of the last step. */
    public boolean stands(EntityNode entity) {
        return entity.has(PhysicsFeature.MOVER) ? entity.has(Floor.TYPE) : ContactSync.stands(world, entity.id());
    }

    /** The wall that the middle of a solid dynamic body or mover is in, if any. It doesn't change the world. */
    public Optional<EntityNode> wallAround(EntityNode entity) {
        bodies.load();
        return Optional.ofNullable(bodies.find(entity.id()))
                .filter(body -> (body.isDynamic() || body.isMover) && body.isSolid())
                .flatMap(body -> solver.wallAround(body.pieces.get(body.pieces.size() - 1)));
    }

    /** The ids of what touched an entity in the last frame. Only an entity with scripts keeps track of that. */
    public static List<String> touching(EntityNode entity) {
        return entity.getOrInitial(Touching.TYPE).ids();
    }

    /** Returns the current contact points, taking hand edits into account. It doesn't change the world. */
    public List<ContactPoint> contactPoints() {
        bodies.load();
        if (bodies.contactsStale) {
            solver.findContacts();
        }
        Stream<ContactPoint> ofMovers =
                movers.touches().stream().map(hit -> new ContactPoint(hit.gap().point(), hit.normal()));
        Stream<ContactPoint> ofBodies = solver.touching().stream()
                .filter(pair -> !pair.constraint.isSensor() && !contacts.isPassing(pair))
                .flatMap(pair -> pair.constraint.getContacts().stream()
                        .map(contact -> new ContactPoint(
                                Metres.toPixels(contact.getPoint()), Metres.direction(pair.constraint.getNormal()))));
        return Stream.concat(ofBodies, ofMovers).toList();
    }

    /** How many times a body has been read from the world so far. */
    long loadCount() {
        return bodies.loadCount();
    }

    @Override
    public String name() {
        return "physics";
    }

    @Override
    public Phase phase() {
        return Phase.PHYSICS;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        bodies.load();
        if (bodies.allFrozen()
                || (bodies.isEmpty() && world.global(Contacts.TYPE).words().length <= 1)) {
            return;
        }
        int steps = (int) Math.min(MAX_STEPS, Math.ceil(frame.deltaTime() / frame.fixedDeltaTime()));
        List<Overlap> during = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            during.addAll(step(frame.deltaTime() / steps));
            if (i < steps - 1) {
                during.addAll(contactsWithScripts());
            }
        }
        if (listener != null) {
            ContactEvents.dispatch(world, during, contactsWithScripts(), listener);
        }
    }

    private List<Overlap> contactsWithScripts() {
        List<Overlap> overlaps = new ArrayList<>();
        for (ContactPair contact : solver.touching()) {
            if ((contact.first.hasScripts() || contact.second.hasScripts()) && !contacts.isPassing(contact)) {
                overlaps.add(Overlap.of(contact));
            }
        }
        Movers.addOverlaps(movers.touches(), overlaps);
        return overlaps;
    }

    /** Runs one solver step, and returns the sensors that were crossed in it and what the movers ran into. */
    private List<Overlap> step(double seconds) {
        double impulseScale = contacts.impulseScale(seconds);
        if (joints.load(bodies::find, impulseScale) || bodies.contactsStale || impulseScale != 1) {
            solver.findContacts();
            contacts.load(impulseScale);
        }
        solver.solve(seconds).forEach(bodies::mark);
        storeBodies();
        joints.store();
        bodies.load();
        List<Overlap> met = new ArrayList<>();
        movers.step(seconds, met);
        met.addAll(0, solver.crossings());
        contacts.store(seconds);
        bodies.contactsStale = false;
        return met;
    }

    private void storeBodies() {
        List<EntityBody> moving = new ArrayList<>();
        for (EntityBody body : solver.movable()) {
            if (body.moves()) {
                moving.add(body);
            } else if (body.isKinematic()) {
                // The solver has moved it too, but its position comes from its parents.
                bodies.mark(body);
            }
        }
        moving.sort(PARENTS_FIRST);
        for (EntityBody body : moving) {
            if (!body.isAtRest() || body.node.getOrInitial(SleepTimer.TYPE).sleep() == 0 || body.isDisplaced()) {
                bodies.mark(body);
            }
            try {
                body.store(world, transforms);
            } catch (IllegalArgumentException blownUp) {
                out.accept(Message.error("the physics of " + body.node.label() + " blew up, so it stays where it was: "
                                + blownUp.getMessage())
                        .about(body.node.id()));
            }
            world.journal().flushBatch();
        }
    }
}
