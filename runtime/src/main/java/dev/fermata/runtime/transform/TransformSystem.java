package dev.fermata.runtime.transform;

import dev.fermata.api.Phase;
import dev.fermata.api.Priority;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.Moves;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps world transforms. It runs in an editor pause too, which is why a dragged entity's children follow.
 *
 * <p>A change marks its subtree dirty, and a dirty transform is computed when it is read. A world that is drawn
 * needs each frame's transforms to interpolate between, so there each pass computes all that are dirty. Nothing here
 * recurses, so depth is no limit.
 *
 * <p>Parallax and screen space are part of a world transform, so picking, dragging and scripts need no case for them.
 */
public final class TransformSystem implements EngineSystem {
    /** The number of dirty entities from which several threads are faster than one. ForestBenchmark measures it. */
    private static final int THREADS_FROM = 20_000;

    private final int threadsFrom;
    private final World world;
    private final NodeCache<WorldTransform> cache;
    private final Journal.Follower changes;
    private final List<WorldTransform> dirty = new ArrayList<>();
    private final Deque<WorldTransform> ancestors = new ArrayDeque<>();

    /** By the number of a node: true only if its transform is dirty. So a further move visits no object. */
    private boolean[] knownDirty = {};

    /** What the cache holds, by the number of a node. Going through the node would cost two more cache misses. */
    private @Nullable WorldTransform[] byNumber = {};

    private long computed;

    private @Nullable EntityNode camera;
    private GameView view = GameView.DEFAULT;
    private boolean cameraStale = true;

    private final ViewOffset offset = new ViewOffset();
    private boolean viewDependentStale = true;

    /** The entities whose position depends on the view. */
    private List<EntityNode> viewDependent = List.of();

    /**
     * Identifies the frame that is being interpolated. A pass in an editor pause raises it too, which ends the
     * interpolation.
     */
    private long stamp = 1;

    private boolean inFrame;
    private boolean blends;
    private double blend = 1;

    public TransformSystem(World world) {
        this(world, THREADS_FROM);
    }

    TransformSystem(World world, int threadsFrom) {
        this.world = world;
        this.threadsFrom = threadsFrom;
        cache = world.newCache();
        world.root().children().forEach(this::markSubtree);
        changes = world.journal()
                .follow(
                        (node, type, before, after, writer) -> {
                            if (type == Components.TRANSFORM) {
                                markSubtree(node);
                            } else if (type == Components.TREE_POSITION
                                    || type == ViewFeature.PARALLAX
                                    || type == ViewFeature.SCREEN_SPACE) {
                                markSubtree(node);
                                cameraStale = true;
                                viewDependentStale |= type != Components.TREE_POSITION;
                            } else {
                                cameraStale |=
                                        type == ViewFeature.CAMERA || type == Components.INFO || type == ViewShift.TYPE;
                            }
                        },
                        this::moved);
    }

    @Override
    public String name() {
        return "transform";
    }

    @Override
    public Phase phase() {
        return Phase.TRANSFORMS;
    }

    @Override
    public Priority priority() {
        return Priority.VERY_HIGH;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void beforeFrame() {
        endPass();
        stamp++;
        offset.beginFrame(stamp);
        inFrame = true;
    }

    @Override
    public void update(Frame frame) {
        endPass();
        stamp += frame.enginePaused() ? 1 : 0;
    }

    @Override
    public void afterFrame() {
        endPass();
        inFrame = false;
    }

    /** Returns the matrix from the entity's own space to the world's. It is never stale. */
    public Matrix toWorld(EntityNode node) {
        return upToDate(node).matrix();
    }

    /** Returns the matrix from the space that the entity's position is given in to the world's. */
    public Matrix parentToWorld(EntityNode node) {
        EntityNode parent = node.parent();
        Matrix above = parent == null ? Matrix.IDENTITY : toWorld(parent);
        return view.spaceOf(node, above);
    }

    /** The sum of the rotations down to the entity, not wrapped. Under a mirror, a rotation counts the other way. */
    public double rotation(EntityNode node) {
        return upToDate(node).rotation;
    }

    /**
     * Makes {@link #shown} interpolate this fraction of the way through the last frame, which smooths slow motion and
     * fast displays. The first call tells that this world is drawn.
     */
    public void setBlend(double fraction) {
        if (!blends) {
            world.entities().forEach(this::upToDate);
            blends = true;
        }
        blend = fraction;
    }

    /** The fraction that {@link #setBlend} was given. */
    public double blend() {
        return blend;
    }

    /** Where to draw the entity. In pause, and after any hand edit, that is exactly where it is. */
    public Matrix shown(EntityNode node) {
        return upToDate(node).interpolated(stamp, blend);
    }

    /** Returns the active camera: the oldest that is visible and doesn't itself move with the view. */
    public Optional<EntityNode> camera() {
        catchUp();
        return Optional.ofNullable(camera);
    }

    /** The view to draw, blended like {@link #shown}. */
    public GameView shownView() {
        Vec2 origin = camera().map(node -> shown(node).origin()).orElse(Vec2.ZERO);
        return new GameView(origin.plus(offset.shown(stamp, blend)), view.camera());
    }

    /** How many world transforms have been computed so far. */
    long computed() {
        return computed;
    }

    private void catchUp() {
        changes.catchUp();
        if (!cameraStale && (camera == null || !cached(camera).dirty)) {
            return;
        }
        if (viewDependentStale) {
            viewDependentStale = false;
            viewDependent = Stream.concat(
                            world.with(ViewFeature.PARALLAX).stream(), world.with(ViewFeature.SCREEN_SPACE).stream())
                    .toList();
        }
        if (cameraStale) {
            cameraStale = false;
            camera = GameView.activeCamera(world).orElse(null);
            offset.update(world, camera, inFrame);
        }
        GameView current = camera == null
                ? new GameView(offset.current(), GameView.DEFAULT.camera())
                : new GameView(
                        clean(cached(camera)).matrix().origin().plus(offset.current()),
                        camera.getOrInitial(ViewFeature.CAMERA));
        if (!current.equals(view)) {
            view = current;
            viewDependent.forEach(this::markSubtree);
        }
    }

    private void endPass() {
        catchUp();
        if (blends && dirty.size() >= threadsFrom) {
            cleanOnThreads();
        }
        for (int i = 0; i < dirty.size(); i++) {
            WorldTransform listed = dirty.get(i);
            if (blends) {
                clean(listed);
            }
            listed.dirtyIndex = -1;
        }
        dirty.clear();
    }

    /**
     * Each thread takes a range of the list, in which parents usually come before their children. A transform whose
     * parent belongs to another thread is left for the sequential pass, so no thread reads what another is writing.
     */
    private void cleanOnThreads() {
        int parts = Runtime.getRuntime().availableProcessors();
        int size = dirty.size();
        computed += IntStream.range(0, parts)
                .parallel()
                .mapToLong(part ->
                        cleanRange((int) ((long) size * part / parts), (int) ((long) size * (part + 1) / parts)))
                .sum();
    }

    private long cleanRange(int from, int to) {
        long count = 0;
        for (int i = from; i < to; i++) {
            WorldTransform cached = dirty.get(i);
            WorldTransform parent = cached.dirty && cached.dirtyIndex == i ? parent(cached) : cached;
            boolean ready = parent == null
                    || (!parent.dirty
                            && (parent.dirtyIndex < 0 || (parent.dirtyIndex >= from && parent.dirtyIndex < to)));
            if (ready && parent != cached) {
                compute(cached, parent);
                count++;
            }
        }
        return count;
    }

    private WorldTransform upToDate(EntityNode node) {
        catchUp();
        return clean(cached(node));
    }

    private WorldTransform cached(EntityNode node) {
        int number = node.number();
        WorldTransform cached = number >= 0 && number < byNumber.length ? byNumber[number] : null;
        return cached != null && cached.node == node ? cached : lookUp(node);
    }

    private WorldTransform lookUp(EntityNode node) {
        WorldTransform cached = cache.get(node);
        if (cached == null) {
            cached = new WorldTransform(node);
            cache.put(node, cached);
        }
        if (node.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, 2 * node.number() + 1);
        }
        if (node.number() >= 0) {
            byNumber[node.number()] = cached;
        }
        return cached;
    }

    private void moved(Moves moves) {
        while (moves.next()) {
            if (moves.number() >= knownDirty.length || !knownDirty[moves.number()]) {
                noteMove(moves.node());
            }
        }
    }

    /** While a drawn world's frame runs, a top-level leaf is computed at once, while it is in the processor's cache. */
    private void noteMove(EntityNode node) {
        WorldTransform cached = cached(node);
        if (inFrame
                && blends
                && !cached.dirty
                && viewDependent.isEmpty()
                && node.parent() == world.root()
                && node.children().isEmpty()) {
            compute(cached, null);
            computed++;
        } else {
            markSubtree(node);
        }
    }

    private void markSubtree(EntityNode top) {
        int next = dirty.size();
        mark(top);
        // The dirty list is its own queue.
        for (; next < dirty.size(); next++) {
            List<EntityNode> children = dirty.get(next).node.children();
            for (int i = 0; i < children.size(); i++) {
                mark(children.get(i));
            }
        }
    }

    private void mark(EntityNode node) {
        if (node.number() >= knownDirty.length) {
            knownDirty = Arrays.copyOf(knownDirty, 2 * node.number() + 1);
        }
        knownDirty[node.number()] = true;
        WorldTransform cached = cached(node);
        if (!cached.dirty) {
            cached.dirty = true;
            cached.dirtyIndex = dirty.size();
            dirty.add(cached);
        }
    }

    private WorldTransform clean(WorldTransform cached) {
        if (cached.dirty) {
            WorldTransform parent = parent(cached);
            for (WorldTransform above = parent; above != null && above.dirty; above = parent(above)) {
                ancestors.push(above);
            }
            while (!ancestors.isEmpty()) {
                WorldTransform above = ancestors.pop();
                compute(above, parent(above));
                computed++;
            }
            compute(cached, parent);
            computed++;
        }
        return cached;
    }

    /** Returns null for a top-level entity. */
    private @Nullable WorldTransform parent(WorldTransform cached) {
        EntityNode parent = cached.node.parent();
        return parent == null || parent.parent() == null ? null : cached(parent);
    }

    private void compute(WorldTransform cached, @Nullable WorldTransform parent) {
        EntityNode node = cached.node;
        if (cached.dirty && node.number() >= 0) {
            knownDirty[node.number()] = false;
        }
        Matrix local = Matrix.of(node.x(), node.y(), node.rotation(), node.scaleX(), node.scaleY());
        long remembered = inFrame && blends ? stamp : 0;
        if (parent == null && viewDependent.isEmpty()) {
            cached.store(local, node.rotation(), remembered);
            return;
        }
        Matrix above = view.spaceOf(node, parent == null ? Matrix.IDENTITY : parent.matrix());
        double inherited = parent == null || node.has(ViewFeature.SCREEN_SPACE) ? 0 : parent.rotation;
        cached.store(above.times(local), inherited + (above.isMirrored() ? -1 : 1) * node.rotation(), remembered);
    }
}
