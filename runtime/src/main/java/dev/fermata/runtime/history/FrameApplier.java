package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TransformColumns;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies packed changes to a world. Moves go straight into its columns, and make no records. */
final class FrameApplier implements PackedFrameReader.Visitor {
    private final World world;
    private final EntityNumbers numbers;

    // These are by the entity's number in packed frames, so that a move visits no object of the entity's.
    private @Nullable EntityNode[] nodes = {};
    private int[] nodeNumbers = {};

    FrameApplier(World world, EntityNumbers numbers) {
        this.world = world;
        this.numbers = numbers;
    }

    /** Call this where a living entity's number may have changed. */
    void forgetAll() {
        Arrays.fill(nodes, null);
    }

    @Override
    public void visit(int entity, ComponentType<?> type, int writer, UnaryOperator<@Nullable Record> change) {
        if (type == Components.TREE_POSITION && world.find(numbers.id(entity)) == null) {
            world.create(numbers.id(entity), (TreePosition) requireNonNull(change.apply(null)));
        } else {
            EntityNode node = numbers.node(entity);
            world.put(node, type, change.apply(node.get(type)));
        }
        world.journal().flushBatch();
    }

    @Override
    public boolean takesMove(int entity, PackedBytes move) {
        if (entity >= nodes.length || !world.isAlive(nodeNumbers[entity], nodes[entity])) {
            lookUp(entity);
        }
        int node = nodeNumbers[entity];
        TransformColumns now = world.transformColumns();
        int fields = move.nextCount();
        world.setTransform(
                node,
                next(now.x(node), move, fields & 1),
                next(now.y(node), move, fields & 2),
                next(now.rotation(node), move, fields & 4),
                next(now.scaleX(node), move, fields & 8),
                next(now.scaleY(node), move, fields & 16));
        world.journal().flushBatch();
        return true;
    }

    /** A change is an exclusive-or, so it is the same in both directions. */
    private static double next(double value, PackedBytes move, int changed) {
        return changed == 0 ? value : Double.longBitsToDouble(Double.doubleToRawLongBits(value) ^ move.nextLong());
    }

    private void lookUp(int entity) {
        if (entity >= nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * entity + 1);
            nodeNumbers = Arrays.copyOf(nodeNumbers, nodes.length);
        }
        EntityNode node = numbers.node(entity);
        nodes[entity] = node;
        nodeNumbers[entity] = node.number();
    }
}
