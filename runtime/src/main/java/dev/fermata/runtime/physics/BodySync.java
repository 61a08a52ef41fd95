package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.Moves;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the solver's bodies in step with the world's entities, by following the journal. */
final class BodySync {
    /** The types to follow until the first body exists, so that a world without bodies costs physics nothing. */
    private static final List<ComponentType<?>> TYPES_WHILE_EMPTY = List.of(
            PhysicsFeature.BODY, PhysicsFeature.COLLIDER, PhysicsFeature.MOVER, Components.SETTINGS, Contacts.TYPE);

    private static final List<ComponentType<?>> RELEVANT_TYPES = Stream.concat(
                    TYPES_WHILE_EMPTY.stream(),
                    Stream.<ComponentType<?>>of(
                            Components.TRANSFORM,
                            Components.TREE_POSITION,
                            Components.INFO,
                            ViewFeature.PARALLAX,
                            ViewFeature.SCREEN_SPACE,
                            Heading.TYPE,
                            SleepTimer.TYPE))
            .toList();

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;
    private final Solver solver;
    private final NodeCache<EntityBody> entityBodies;
    private final Journal.Follower changes;
    private final List<EntityBody> stale = new ArrayList<>();

    /** The entities that may have gained or lost their body, or need a new one. */
    private final List<EntityNode> changed = new ArrayList<>();

    /** The bodies that move with the camera. The journal doesn't report those moves. */
    private final Set<EntityBody> viewDependent = new LinkedHashSet<>();

    /** How many bodies there are. One of them belongs to the root, and anchors joints to the world. */
    private int count;

    private int runningInPause;
    private boolean gravityStale = true;
    private boolean gamePaused;
    private long loadCount;

    /** The journal's count of changes at the last load. */
    private long changesLoaded = -1;

    /** Whether the solver's contacts may be out of date. */
    boolean contactsStale = true;

    BodySync(World world, TransformSystem transforms, PauseModes pauseModes, Solver solver) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
        this.solver = solver;
        entityBodies = world.newCache();
        changed.add(world.root());
        changed.addAll(world.with(PhysicsFeature.BODY));
        changed.addAll(world.with(PhysicsFeature.COLLIDER));
        changed.addAll(world.with(PhysicsFeature.MOVER));
        changes = world.journal().follow(this::onChange, this::onMoves);
    }

    /** Whether no entity had a body at the last {@link #load}. */
    boolean isEmpty() {
        return count == 1;
    }

    /** Whether the game's pause held all bodies still at the last {@link #load}. */
    boolean allFrozen() {
        return gamePaused && runningInPause == 0;
    }

    /** How many times a body has been read from the world so far. */
    long loadCount() {
        return loadCount;
    }

    @Nullable
    EntityBody find(String id) {
        EntityNode node = world.find(id);
        return node == null ? null : entityBodies.get(node);
    }

    /** Makes the next load read this body from the world again, overwriting what the solver did to it. */
    void mark(EntityBody body) {
        body.whollyStale = true;
        markVelocity(body);
    }

    private void markVelocity(EntityBody body) {
        if (!body.stale) {
            body.stale = true;
            stale.add(body);
        }
    }

    /** Brings every body up to date. It changes nothing in the world, so any query may call it. */
    void load() {
        if (stale.isEmpty()
                && changesLoaded == world.journal().changeCount()
                && solver.tileColliders.hasCurrentTilesets()) {
            return;
        }
        changes.catchUp();
        contactsStale |= solver.tileColliders.load();
        if (!changed.isEmpty()) {
            changed.forEach(this::addOrRemove);
            changed.clear();
            changes.only(isEmpty() ? TYPES_WHILE_EMPTY : RELEVANT_TYPES);
        }
        boolean paused = world.global(GamePause.NOW).isPaused();
        if (gravityStale || paused != gamePaused) {
            gravityStale = false;
            gamePaused = paused;
            solver.gravity().set(Metres.of(world.global(Components.SETTINGS).gravity()));
            solver.movable().forEach(this::mark);
        }
        viewDependent.forEach(this::mark);
        // A part marks its compound body, which lengthens the list.
        for (int i = 0; i < stale.size(); i++) {
            EntityBody body = stale.get(i);
            body.stale = false;
            if (entityBodies.get(body.node) == body) {
                load(body);
            }
        }
        stale.clear();
        changesLoaded = world.journal().changeCount();
    }

    private void load(EntityBody body) {
        loadCount++;
        if (!body.whollyStale) {
            body.loadVelocity(world, transforms);
            return;
        }
        body.whollyStale = false;
        setPauseMode(body, pauseModes.of(body.node));
        EntityNode owner = BodyRoles.ownerOf(body.node);
        if (owner != null || body.partOf != null) {
            setOwner(body, owner == null ? null : entityBodies.get(owner));
        }
        contactsStale |= body.load(world, transforms, gamePaused);
        solver.update(body);
        if (body.isMovable() && body.node.selfOrAncestor(GameView::movesWithView)) {
            viewDependent.add(body);
        } else {
            viewDependent.remove(body);
        }
    }

    /** Keeps a collider on the list of its compound body's parts, and marks that body when the part has changed. */
    private void setOwner(EntityBody body, @Nullable EntityBody owner) {
        BodyShape.Part part = owner == null
                ? null
                : BodyShape.Part.of(body.node, body.node.getOrInitial(PhysicsFeature.COLLIDER), owner.node);
        if (owner == body.partOf && Objects.equals(part, body.part)) {
            return;
        }
        if (body.partOf != null) {
            body.partOf.parts.remove(body);
            mark(body.partOf);
        }
        body.partOf = owner;
        body.part = part;
        if (owner != null) {
            owner.parts.add(body);
            owner.parts.sort(EntityBody.BY_AGE);
            mark(owner);
        }
    }

    private void setPauseMode(EntityBody body, PauseMode mode) {
        runningInPause += (mode.runs(true) ? 1 : 0) - (body.pauseMode.runs(true) ? 1 : 0);
        body.pauseMode = mode;
    }

    private void onChange(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (type == Components.TRANSFORM) {
            markSubtree(node);
        } else if (type == SleepTimer.TYPE
                || (before instanceof Body old && after instanceof Body now && keepsItsShape(old, now))) {
            EntityBody body = entityBodies.get(node);
            if (body != null) {
                markVelocity(body);
            }
        } else if (type == PhysicsFeature.BODY) {
            markSubtree(node);
            noteIf(before == null || after == null, node);
        } else if (type == PhysicsFeature.MOVER && (before == null || after == null)) {
            markSubtree(node);
            changed.add(node);
        } else if (type == PhysicsFeature.COLLIDER) {
            markIfBody(node);
            noteIf(before == null || after == null, node);
        } else if (type == Components.TREE_POSITION && before != null && after != null) {
            markSubtree(node);
            noteIf(entityBodies.get(node) != null, node);
        } else if (type == ViewFeature.PARALLAX
                || type == ViewFeature.SCREEN_SPACE
                || PauseModes.changesMode(before, after)) {
            markSubtree(node);
        }
        gravityStale |= type == Components.SETTINGS;
        // A rewind may restore different impulses even though no body has moved.
        contactsStale |= type == Contacts.TYPE && writer == Writer.HISTORY;
    }

    /** Whether a change leaves a body's pieces and mass as they are, and its children. A kinematic body's take its velocity. */
    private static boolean keepsItsShape(Body before, Body after) {
        return before.type() == Body.Type.DYNAMIC
                && after.type() == Body.Type.DYNAMIC
                && before.mass() == after.mass()
                && before.fixedRotation() == after.fixedRotation();
    }

    private void onMoves(Moves moves) {
        while (moves.next()) {
            markSubtree(moves.node());
        }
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

    private void noteIf(boolean mayChange, EntityNode node) {
        if (mayChange) {
            changed.add(node);
        }
    }

    private void addOrRemove(EntityNode node) {
        contactsStale = true;
        boolean wanted = node.isRoot()
                || (node.alive()
                        && (node.has(PhysicsFeature.BODY)
                                || node.has(PhysicsFeature.COLLIDER)
                                || node.has(PhysicsFeature.MOVER)));
        EntityBody old = entityBodies.get(node);
        if (old != null && !(wanted && old.born == EntityBody.bornOf(node))) {
            setPauseMode(old, PauseMode.PAUSABLE);
            setOwner(old, null);
            solver.remove(old);
            viewDependent.remove(old);
            entityBodies.put(node, null);
            count--;
        }
        if (wanted && entityBodies.get(node) == null) {
            EntityBody body = new EntityBody(node);
            entityBodies.put(node, body);
            mark(body);
            count++;
        }
    }
}
