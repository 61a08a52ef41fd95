package dev.fermata.runtime.transform;

import dev.fermata.api.Phase;
import dev.fermata.api.Priority;
import dev.fermata.api.Transform;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps world transforms. It runs in an editor pause too, which is why a dragged entity's children follow.
 *
 * <p>A change marks its subtree dirty, and only dirty nodes are computed again: all of them on each pass, or those
 * above an entity when it is read in between. Nothing here recurses, so depth is no limit.
 *
 * <p>Parallax and screen space are part of a world transform, so picking, dragging and scripts need no case for them.
 */
public final class TransformSystem implements EngineSystem {
    /** Dirty entities from which threads gain; see ForestBenchmark. */
    private static final int THREADS_FROM = 20_000;

    private final int threadsFrom;
    private final World world;
    private final NodeCache<WorldTransform> cells;
    private final Journal.Follower changes;
    private final List<WorldTransform> dirty = new ArrayList<>();
    private final Deque<WorldTransform> ancestors = new ArrayDeque<>();
    private long computed;

    private @Nullable EntityNode camera;
    private GameView view = GameView.DEFAULT;
    private boolean cameraStale = true;

    /** The entities whose place depends on the view. */
    private List<EntityNode> carried = List.of();

    /** Counts the frames, and the passes that end a frame's being shown in part. */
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
        cells = world.newCache();
        world.root().children().forEach(this::markSubtree);
        changes = world.journal().follow((node, type, before, after, writer) -> {
            if (type == Components.TRANSFORM) {
                moved(node);
            } else if (type == Components.TREE_POSITION
                    || type == Components.PARALLAX
                    || type == Components.SCREEN_SPACE) {
                markSubtree(node);
                cameraStale = true;
            } else {
                cameraStale |= type == Components.CAMERA || type == Components.INFO;
            }
        });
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
        cleanAll();
        stamp++;
        inFrame = true;
    }

    @Override
    public void update(Frame frame) {
        cleanAll();
        stamp += frame.enginePaused() ? 1 : 0;
    }

    @Override
    public void afterFrame() {
        cleanAll();
        inFrame = false;
    }

    /** From the entity's own space to the world's. It is never stale. */
    public Matrix toWorld(EntityNode node) {
        return fresh(node).matrix();
    }

    /** From the space that the entity's position is given in to the world's. */
    public Matrix parentToWorld(EntityNode node) {
        EntityNode parent = node.parent();
        Matrix above = parent == null ? Matrix.IDENTITY : toWorld(parent);
        return view.spaceOf(node, above);
    }

    /** The sum of the rotations down to the entity, not wrapped. Under a mirror, a rotation counts the other way. */
    public double rotation(EntityNode node) {
        return fresh(node).rotation;
    }

    /**
     * Has {@link #shown} give the state this share of the way through the last frame, which makes slow motion and
     * fast displays smooth. Frames remember where they began only once this has been called.
     */
    public void setBlend(double share) {
        blends = true;
        blend = share;
    }

    /** Where to draw the entity. In pause, and after any hand edit, that is exactly where it is. */
    public Matrix shown(EntityNode node) {
        return fresh(node).during(stamp, blend);
    }

    /** The camera that counts. */
    public Optional<EntityNode> camera() {
        catchUp();
        return Optional.ofNullable(camera);
    }

    /** The view to draw, blended like {@link #shown}. */
    public GameView shownView() {
        return camera().map(node -> new GameView(shown(node).origin(), view.camera()))
                .orElse(view);
    }

    /** The entities whose place depends on the camera's, without their descendants. */
    public List<EntityNode> carried() {
        catchUp();
        return carried;
    }

    /** How many world transforms have been computed so far. */
    long computed() {
        return computed;
    }

    private void catchUp() {
        changes.catchUp();
        if (!cameraStale && (camera == null || !cell(camera).dirty)) {
            return;
        }
        if (cameraStale) {
            cameraStale = false;
            carried = Stream.concat(
                            world.with(Components.PARALLAX).stream(), world.with(Components.SCREEN_SPACE).stream())
                    .toList();
            camera = world.with(Components.CAMERA).stream()
                    .filter(node -> !node.selfOrAncestor(above -> !above.info().visible() || GameView.carries(above)))
                    .findFirst()
                    .orElse(null);
        }
        GameView current = camera == null
                ? GameView.DEFAULT
                : new GameView(clean(cell(camera)).matrix().origin(), camera.getOrInitial(Components.CAMERA));
        if (!current.equals(view)) {
            view = current;
            carried.forEach(this::markSubtree);
        }
    }

    private void cleanAll() {
        catchUp();
        if (dirty.size() >= threadsFrom) {
            cleanOnThreads();
        }
        for (int i = 0; i < dirty.size(); i++) {
            clean(dirty.get(i)).listed = -1;
        }
        dirty.clear();
    }

    /**
     * Each thread takes a stretch of the list, in which parents come before their children as a rule. A cell whose parent
     * is dirty and not its thread's is left for the single thread afterwards, so none reads what another is writing.
     */
    private void cleanOnThreads() {
        int parts = Runtime.getRuntime().availableProcessors();
        int size = dirty.size();
        computed += IntStream.range(0, parts)
                .parallel()
                .mapToLong(part ->
                        cleanStretch((int) ((long) size * part / parts), (int) ((long) size * (part + 1) / parts)))
                .sum();
    }

    private long cleanStretch(int from, int to) {
        long count = 0;
        for (int i = from; i < to; i++) {
            WorldTransform cell = dirty.get(i);
            WorldTransform parent = cell.dirty && cell.listed == i ? parent(cell) : cell;
            boolean ready = parent == null
                    || (!parent.dirty && (parent.listed < 0 || (parent.listed >= from && parent.listed < to)));
            if (ready && parent != cell) {
                compute(cell, parent);
                count++;
            }
        }
        return count;
    }

    private WorldTransform fresh(EntityNode node) {
        catchUp();
        return clean(cell(node));
    }

    private WorldTransform cell(EntityNode node) {
        WorldTransform cell = cells.get(node);
        if (cell == null) {
            cell = new WorldTransform(node);
            cells.put(node, cell);
        }
        return cell;
    }

    /** In a frame, an entity that stands alone is computed at once, while the processor has it at hand. */
    private void moved(EntityNode node) {
        WorldTransform cell = cell(node);
        if (inFrame
                && !cell.dirty
                && carried.isEmpty()
                && node.parent() == world.root()
                && node.children().isEmpty()) {
            compute(cell, null);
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
        WorldTransform cell = cell(node);
        if (!cell.dirty) {
            cell.dirty = true;
            cell.listed = dirty.size();
            dirty.add(cell);
        }
    }

    private WorldTransform clean(WorldTransform cell) {
        if (cell.dirty) {
            WorldTransform parent = parent(cell);
            for (WorldTransform above = parent; above != null && above.dirty; above = parent(above)) {
                ancestors.push(above);
            }
            while (!ancestors.isEmpty()) {
                WorldTransform above = ancestors.pop();
                compute(above, parent(above));
                computed++;
            }
            compute(cell, parent);
            computed++;
        }
        return cell;
    }

    /** Null at the top level. */
    private @Nullable WorldTransform parent(WorldTransform cell) {
        EntityNode parent = cell.node.parent();
        return parent == null || parent.parent() == null ? null : cell(parent);
    }

    private void compute(WorldTransform cell, @Nullable WorldTransform parent) {
        Transform local = cell.node.transform();
        long remembered = inFrame && blends ? stamp : 0;
        if (parent == null && carried.isEmpty()) {
            cell.store(Matrix.of(local), local.rotation(), remembered);
            return;
        }
        Matrix above = view.spaceOf(cell.node, parent == null ? Matrix.IDENTITY : parent.matrix());
        double turned = parent == null || cell.node.has(Components.SCREEN_SPACE) ? 0 : parent.rotation;
        cell.store(
                above.times(Matrix.of(local)), turned + (above.isMirrored() ? -1 : 1) * local.rotation(), remembered);
    }
}
