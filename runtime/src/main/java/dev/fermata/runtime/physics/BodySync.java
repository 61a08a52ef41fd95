package dev.fermata.runtime.physics;

import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the solver's bodies in step with the world's entities, by following the journal. */
final class BodySync {
    /** The types to follow until the first body exists, so that a world without bodies costs physics nothing. */
    private static final List<ComponentType<?>> TYPES_WHILE_EMPTY =
            List.of(PhysicsFeature.BODY, PhysicsFeature.COLLIDER, Components.SETTINGS, Contacts.TYPE);

    private static final List<ComponentType<?>> RELEVANT_TYPES = Stream.concat(
                    TYPES_WHILE_EMPTY.stream(),
                    Stream.<ComponentType<?>>of(
                            Components.TRANSFORM,
                            Components.TREE_POSITION,
                            ViewFeature.PARALLAX,
                            ViewFeature.SCREEN_SPACE,
                            SleepTimer.TYPE))
            .toList();

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;
    private final Solver solver;
    private final NodeCache<EntityBody> entityBodies;
    private final Journal.Follower changes;
    private final List<EntityBody> stale = new ArrayList<>();

    /** All bodies, oldest first. The first belongs to the root, and anchors joints to the world. */
    private List<EntityBody> all = List.of();

    /** The bodies that move with the camera. The journal doesn't report those moves. */
    private List<EntityBody> viewDependent = List.of();

    private boolean bodyListStale = true;
    private boolean allStale;
    private boolean gamePaused;
    private long modesRevision;

    /** Whether the solver's contacts may be out of date. */
    boolean contactsStale = true;

    BodySync(World world, TransformSystem transforms, PauseModes pauseModes, Solver solver) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
        this.solver = solver;
        entityBodies = world.newCache();
        changes = world.journal().follow(this::onChange, move -> markSubtree(move.node()));
    }

    /** Returns the bodies as of the last {@link #load}. */
    List<EntityBody> all() {
        return all;
    }

    @Nullable
    EntityBody find(String id) {
        EntityNode node = world.find(id);
        return node == null ? null : entityBodies.get(node);
    }

    /** Makes the next load read this body from the world again, overwriting what the solver did to it. */
    void mark(EntityBody body) {
        if (!body.stale) {
            body.stale = true;
            stale.add(body);
        }
    }

    void reloadAll() {
        allStale = true;
        load();
    }

    /** Brings every body up to date. It changes nothing in the world, so any query may call it. */
    void load() {
        changes.catchUp();
        contactsStale |= solver.tileColliders.load();
        if (bodyListStale) {
            loadBodyList();
        }
        boolean paused = world.global(GamePause.NOW).isPaused();
        allStale |= paused != gamePaused || modesRevision != pauseModes.revision();
        gamePaused = paused;
        modesRevision = pauseModes.revision();
        if (allStale) {
            allStale = false;
            solver.setGravity(Metres.of(world.global(Components.SETTINGS).gravity()));
            all.forEach(this::mark);
            viewDependent = transforms.viewDependent().isEmpty()
                    ? List.of()
                    : all.stream()
                            .filter(body -> body.node.selfOrAncestor(GameView::movesWithView))
                            .toList();
        }
        viewDependent.forEach(this::mark);
        for (EntityBody body : stale) {
            body.stale = false;
            if (body.getOwner() != null) {
                contactsStale |=
                        body.load(world, transforms, pauseModes.of(body.node).runs(paused));
                solver.moved(body);
            }
        }
        stale.clear();
    }

    private void onChange(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (type == Components.TRANSFORM) {
            markSubtree(node);
        } else if (type == PhysicsFeature.BODY) {
            markSubtree(node);
            bodyListStale |= before == null || after == null;
        } else if (type == PhysicsFeature.COLLIDER || type == SleepTimer.TYPE) {
            markIfBody(node);
            bodyListStale |= type != SleepTimer.TYPE && (before == null || after == null);
        } else if (type == Components.TREE_POSITION
                || type == Components.SETTINGS
                || type == ViewFeature.PARALLAX
                || type == ViewFeature.SCREEN_SPACE) {
            bodyListStale |= before != null && after != null;
            allStale |= type != Components.TREE_POSITION || (before != null && after != null);
        }
        // A rewind may restore different impulses even though no body has moved.
        contactsStale |= type == Contacts.TYPE && writer == Writer.HISTORY;
    }

    private void markSubtree(EntityNode top) {
        if (top.children().isEmpty()) {
            markIfBody(top);
        } else {
            top.subtree().forEach(this::markIfBody);
        }
    }

    private void markIfBody(EntityNode node) {
        EntityBody body = entityBodies.get(node);
        if (body != null) {
            mark(body);
        }
    }

    /** The solver takes bodies in the order in which they were added, so those after a new one are added again. */
    private void loadBodyList() {
        bodyListStale = false;
        allStale = true;
        contactsStale = true;
        Stream<EntityNode> physical = Stream.concat(
                        world.with(PhysicsFeature.BODY).stream(), world.with(PhysicsFeature.COLLIDER).stream())
                .distinct()
                .sorted(EntityNode.BY_AGE);
        List<EntityNode> wanted =
                Stream.concat(Stream.of(world.root()), physical).toList();
        List<EntityBody> next = new ArrayList<>();
        for (EntityBody body : all) {
            if (next.size() < wanted.size() && wanted.get(next.size()) == body.node) {
                next.add(body);
            } else {
                solver.removeBody(body);
                entityBodies.put(body.node, null);
            }
        }
        for (EntityNode node : wanted.subList(next.size(), wanted.size())) {
            EntityBody body = new EntityBody(node);
            entityBodies.put(node, body);
            solver.addBody(body);
            next.add(body);
        }
        all = next;
        changes.only(all.size() == 1 ? TYPES_WHILE_EMPTY : RELEVANT_TYPES);
        IntStream.range(0, all.size()).forEach(i -> all.get(i).index = i);
    }
}
