package dev.fermata.runtime.transform;

import dev.fermata.api.Transform;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.Phase;
import dev.fermata.runtime.engine.Priority;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Derived;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps world transforms. It runs in an editor pause too, which is why a dragged entity's children follow.
 *
 * <p>A change marks its subtree dirty, and only dirty nodes are computed again: all of them on each pass, or those
 * above an entity when it is read in between. Nothing here recurses, so depth is no limit.
 */
public final class TransformSystem implements EngineSystem {
    /** A node's world transform. Flat and mutable, because thousands are rewritten in every frame. */
    private static final class Cell {
        final EntityNode node;
        double xx = 1;
        double xy;
        double yx;
        double yy = 1;
        double x;
        double y;
        double rotation;

        /** If a cell is dirty, so are all below it. */
        boolean dirty;

        Cell(EntityNode node) {
            this.node = node;
        }

        Matrix matrix() {
            return new Matrix(xx, xy, yx, yy, x, y);
        }
    }

    private final Derived<Cell> cells;
    private final Journal.Follower changes;
    private final List<Cell> dirty = new ArrayList<>();
    private final Deque<Cell> ancestors = new ArrayDeque<>();
    private long computed;

    public TransformSystem(World world) {
        cells = world.newDerived();
        world.root().children().forEach(this::markSubtree);
        changes = world.journal().follow((node, type, before, after, writer) -> {
            if (type == Components.TRANSFORM || type == Components.PLACE) {
                markSubtree(node);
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
    public void update(Frame frame) {
        changes.catchUp();
        for (int i = 0; i < dirty.size(); i++) {
            clean(dirty.get(i));
        }
        dirty.clear();
    }

    /** From the entity's own space to the world's. It is never stale. */
    public Matrix toWorld(EntityNode node) {
        return fresh(node).matrix();
    }

    /** From the space that the entity's position is given in to the world's. */
    public Matrix parentToWorld(EntityNode node) {
        EntityNode parent = node.parent();
        return parent == null ? Matrix.IDENTITY : toWorld(parent);
    }

    /** The sum of the rotations down to the entity, not wrapped. Under a mirror, a rotation counts the other way. */
    public double rotation(EntityNode node) {
        return fresh(node).rotation;
    }

    /** How many world transforms have been computed so far. */
    long computed() {
        return computed;
    }

    private Cell fresh(EntityNode node) {
        changes.catchUp();
        Cell cell = cell(node);
        clean(cell);
        return cell;
    }

    private Cell cell(EntityNode node) {
        Cell cell = cells.get(node);
        if (cell == null) {
            cell = new Cell(node);
            cells.put(node, cell);
        }
        return cell;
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
        Cell cell = cell(node);
        if (!cell.dirty) {
            cell.dirty = true;
            dirty.add(cell);
        }
    }

    private void clean(Cell cell) {
        if (!cell.dirty) {
            return;
        }
        Cell parent = parent(cell);
        for (Cell above = parent; above != null && above.dirty; above = parent(above)) {
            ancestors.push(above);
        }
        while (!ancestors.isEmpty()) {
            Cell above = ancestors.pop();
            compute(above, parent(above));
        }
        compute(cell, parent);
    }

    /** Null at the top level, where the world transform is the local one. */
    private @Nullable Cell parent(Cell cell) {
        EntityNode parent = cell.node.parent();
        return parent == null || parent.parent() == null ? null : cell(parent);
    }

    private void compute(Cell cell, @Nullable Cell parent) {
        Transform local = cell.node.transform();
        if (parent == null) {
            store(cell, Matrix.of(local), local.rotation());
        } else {
            Matrix above = parent.matrix();
            store(
                    cell,
                    above.times(Matrix.of(local)),
                    parent.rotation + (above.isMirrored() ? -1 : 1) * local.rotation());
        }
    }

    private void store(Cell cell, Matrix matrix, double rotation) {
        cell.xx = matrix.xx();
        cell.xy = matrix.xy();
        cell.yx = matrix.yx();
        cell.yy = matrix.yy();
        cell.x = matrix.x();
        cell.y = matrix.y();
        cell.rotation = rotation;
        cell.dirty = false;
        computed++;
    }
}
