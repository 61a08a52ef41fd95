package dev.fermata.runtime.physics;

import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.TransformSystem;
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

/** Keeps the solver's bodies as the world's entities are, by following the journal. */
final class BodySync {
    /** What can make a first body. Until there is one, a world of moving entities costs physics nothing. */
    private static final List<ComponentType<?>> BEGINNINGS =
            List.of(Components.BODY, Components.COLLIDER, Components.SETTINGS, Contacts.TYPE);

    private static final List<ComponentType<?>> ALL_THAT_COUNTS = Stream.concat(
                    BEGINNINGS.stream(),
                    Stream.<ComponentType<?>>of(
                            Components.TRANSFORM,
                            Components.TREE_POSITION,
                            Components.PARALLAX,
                            Components.SCREEN_SPACE,
                            SleepTimer.TYPE))
            .toList();

    private final World world;
    private final TransformSystem transforms;
    private final PauseModes pauseModes;
    private final Solver solver;
    private final NodeCache<EntityBody> rigids;
    private final Journal.Follower changes;
    private final List<EntityBody> stale = new ArrayList<>();

    /** By age. The first is the root's, which joints to the world are tied to. */
    private List<EntityBody> all = List.of();

    /** Those that move with the camera, of which the journal says nothing. */
    private List<EntityBody> carried = List.of();

    private boolean rosterStale = true;
    private boolean allStale;
    private boolean gamePaused;
    private long modesRevision;

    /** Whether the solver's contacts may not be those of the bodies as they are. */
    boolean contactsStale = true;

    BodySync(World world, TransformSystem transforms, PauseModes pauseModes, Solver solver) {
        this.world = world;
        this.transforms = transforms;
        this.pauseModes = pauseModes;
        this.solver = solver;
        rigids = world.newCache();
        changes = world.journal().follow(this::note);
    }

    /** Up to date as of the last {@link #load}. */
    List<EntityBody> all() {
        return all;
    }

    @Nullable
    EntityBody find(String id) {
        EntityNode node = world.find(id);
        return node == null ? null : rigids.get(node);
    }

    /** Has the next load take this body from the world again, whatever the solver has done to it. */
    void mark(EntityBody rigid) {
        if (!rigid.stale) {
            rigid.stale = true;
            stale.add(rigid);
        }
    }

    void reloadAll() {
        allStale = true;
        load();
    }

    /** Brings every body up to date. It changes nothing in the world, so any query may call it. */
    void load() {
        changes.catchUp();
        contactsStale |= solver.ground.load();
        if (rosterStale) {
            loadRoster();
        }
        boolean paused = world.global(GamePause.NOW).isPaused();
        allStale |= paused != gamePaused || modesRevision != pauseModes.revision();
        gamePaused = paused;
        modesRevision = pauseModes.revision();
        if (allStale) {
            allStale = false;
            solver.setGravity(Metres.of(world.global(Components.SETTINGS).gravity()));
            all.forEach(this::mark);
            carried = transforms.carried().isEmpty()
                    ? List.of()
                    : all.stream()
                            .filter(rigid -> rigid.node.selfOrAncestor(GameView::carries))
                            .toList();
        }
        carried.forEach(this::mark);
        for (EntityBody rigid : stale) {
            rigid.stale = false;
            if (rigid.getOwner() != null) {
                contactsStale |=
                        rigid.load(world, transforms, pauseModes.of(rigid.node).runs(paused));
                solver.moved(rigid);
            }
        }
        stale.clear();
    }

    private void note(
            EntityNode node, ComponentType<?> type, @Nullable Record before, @Nullable Record after, Writer writer) {
        if (type == Components.TRANSFORM) {
            markSubtree(node);
        } else if (type == Components.BODY) {
            markSubtree(node);
            rosterStale |= before == null || after == null;
        } else if (type == Components.COLLIDER || type == SleepTimer.TYPE) {
            markIfRigid(node);
            rosterStale |= type != SleepTimer.TYPE && (before == null || after == null);
        } else if (type == Components.TREE_POSITION
                || type == Components.SETTINGS
                || type == Components.PARALLAX
                || type == Components.SCREEN_SPACE) {
            rosterStale |= before != null && after != null;
            allStale |= type != Components.TREE_POSITION || (before != null && after != null);
        }
        // A rewind may bring back other impulses for the very same places.
        contactsStale |= type == Contacts.TYPE && writer == Writer.HISTORY;
    }

    private void markSubtree(EntityNode top) {
        if (top.children().isEmpty()) {
            markIfRigid(top);
        } else {
            top.subtree().forEach(this::markIfRigid);
        }
    }

    private void markIfRigid(EntityNode node) {
        EntityBody rigid = rigids.get(node);
        if (rigid != null) {
            mark(rigid);
        }
    }

    /** The solver takes bodies in the order in which they were added, so those after a newcomer are added again. */
    private void loadRoster() {
        rosterStale = false;
        allStale = true;
        contactsStale = true;
        Stream<EntityNode> physical = Stream.concat(
                        world.with(Components.BODY).stream(), world.with(Components.COLLIDER).stream())
                .distinct()
                .sorted(EntityNode.BY_AGE);
        List<EntityNode> wanted =
                Stream.concat(Stream.of(world.root()), physical).toList();
        List<EntityBody> next = new ArrayList<>();
        for (EntityBody rigid : all) {
            if (next.size() < wanted.size() && wanted.get(next.size()) == rigid.node) {
                next.add(rigid);
            } else {
                solver.removeBody(rigid);
                rigids.put(rigid.node, null);
            }
        }
        for (EntityNode node : wanted.subList(next.size(), wanted.size())) {
            EntityBody rigid = new EntityBody(node);
            rigids.put(node, rigid);
            solver.addBody(rigid);
            next.add(rigid);
        }
        all = next;
        changes.only(all.size() == 1 ? BEGINNINGS : ALL_THAT_COUNTS);
        IntStream.range(0, all.size()).forEach(i -> all.get(i).index = i);
    }
}
