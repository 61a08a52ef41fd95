package dev.fermata.runtime.world;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.api.Transform;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An entity in a world. Only {@link World} changes it. A destroyed node is never reused: undo and rewind create a new
 * node for the entity, so code that must survive those holds the id.
 */
public final class EntityNode implements EntityView {
    public static final Comparator<EntityNode> BY_AGE = (a, b) -> {
        int byBirth = Long.compare(a.treePosition().born(), b.treePosition().born());
        return byBirth != 0 ? byBirth : a.id().compareTo(b.id());
    };

    /** Sorts siblings as the hierarchy shows them. */
    public static final Comparator<EntityNode> BY_ORDER = Comparator.<EntityNode>comparingDouble(
                    node -> node.treePosition().order())
            .thenComparing(EntityNode::id);

    /** Receives one component that differs. Null means that the component is absent. */
    public interface DifferenceListener {
        void found(ComponentType<?> type, @Nullable Record before, @Nullable Record after);
    }

    private static final Record[] NO_COMPONENTS = {};
    private static final Object[] NOTHING_CACHED = {};

    private final String id;
    private final boolean root;

    @Nullable
    Record[] components = NO_COMPONENTS;

    /** The transform among the components is made from these when it is asked for. */
    private final TransformColumns transforms;

    int number = NodeNumbers.NONE;
    private @Nullable EntityNode parent;
    private @Nullable SortedNodeSet children;

    /** The slots of {@link NodeCache}. */
    @Nullable
    Object[] cached = NOTHING_CACHED;

    EntityNode(String id, TransformColumns transforms) {
        this.id = id;
        this.transforms = transforms;
        root = id.equals(World.ROOT);
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    @SuppressWarnings("unchecked") // World checks the type when it stores a component.
    public <T extends Record> @Nullable T get(ComponentType<T> type) {
        if (type == Components.TRANSFORM && transformRecordIsStale()) {
            refreshTransformRecord();
        }
        int index = type.index;
        return index < components.length ? (T) components[index] : null;
    }

    /** A small number that no other node of this world has, for dense tables. A destroyed node's turns negative. */
    public int number() {
        return number;
    }

    /** The same as the transform's, without making a record. So are the four that follow. */
    public double x() {
        return number < 0 ? 0 : transforms.x(number);
    }

    public double y() {
        return number < 0 ? 0 : transforms.y(number);
    }

    public double rotation() {
        return number < 0 ? 0 : transforms.rotation(number);
    }

    public double scaleX() {
        return number < 0 ? 1 : transforms.scaleX(number);
    }

    public double scaleY() {
        return number < 0 ? 1 : transforms.scaleY(number);
    }

    public boolean isRoot() {
        return root;
    }

    public boolean alive() {
        return parent != null || isRoot();
    }

    /** Returns the root for a top-level entity, and null for the root itself or a destroyed entity. */
    public @Nullable EntityNode parent() {
        return parent;
    }

    public List<EntityNode> children() {
        return children == null ? List.of() : children.list();
    }

    /** Returns this node and its descendants, depth first. */
    public List<EntityNode> subtree() {
        return subtree(node -> true);
    }

    /** Like {@link #subtree()}, but skips each node that fails the test, together with its descendants. */
    public List<EntityNode> subtree(Predicate<EntityNode> test) {
        List<EntityNode> all = new ArrayList<>();
        walk(node -> test.test(node) && all.add(node));
        return all;
    }

    /** Searches the descendants level by level. */
    public Optional<EntityNode> nearestNamed(String name) {
        Deque<EntityNode> parents = new ArrayDeque<>(List.of(this));
        while (!parents.isEmpty()) {
            for (EntityNode child : parents.remove().children()) {
                if (child.info().name().equals(name)) {
                    return Optional.of(child);
                }
                parents.add(child);
            }
        }
        return Optional.empty();
    }

    /**
     * Visits the subtree depth first, entering a node's children only if the visitor returns true. It uses no
     * recursion.
     */
    void walk(Predicate<EntityNode> visitor) {
        Deque<Iterator<EntityNode>> above = new ArrayDeque<>();
        Iterator<EntityNode> siblings = List.of(this).iterator();
        while (siblings.hasNext() || !above.isEmpty()) {
            if (!siblings.hasNext()) {
                siblings = above.pop();
                continue;
            }
            EntityNode next = siblings.next();
            if (visitor.test(next) && next.children != null) {
                above.push(siblings);
                siblings = next.children().iterator();
            }
        }
    }

    /** Whether the test holds for this node or any ancestor. */
    public boolean selfOrAncestor(Predicate<EntityNode> test) {
        for (EntityNode node = this; node != null; node = node.parent) {
            if (test.test(node)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the number of ancestors, including the root. */
    public int depth() {
        int depth = 0;
        for (EntityNode above = parent; above != null; above = above.parent) {
            depth++;
        }
        return depth;
    }

    /** The order that puts a new child after all the others. */
    public double nextChildOrder() {
        EntityNode last = children == null ? null : children.last();
        return last == null ? 0 : Math.floor(last.treePosition().order()) + 1;
    }

    public EntityData data() {
        if (transformRecordIsStale()) {
            refreshTransformRecord();
        }
        return new EntityData(id, components.clone());
    }

    /** Reports each component that is not the same object as in the earlier state. */
    public void differences(EntityData earlier, DifferenceListener listener) {
        for (int i = 0; i < Math.max(width(), earlier.width()); i++) {
            Record now = i == Components.TRANSFORM.index && transformRecordIsStale()
                    ? transforms.newRecord(number)
                    : i < width() ? components[i] : null;
            if (now != earlier.at(i)) {
                listener.found(ComponentRegistry.at(i), earlier.at(i), now);
            }
        }
    }

    int width() {
        return components.length;
    }

    /** Makes room for this many types of component. */
    void reserve(int width) {
        if (width > components.length) {
            components = Arrays.copyOf(components, width);
        }
    }

    void store(ComponentType<?> type, @Nullable Record component) {
        reserve(type.index() + 1);
        components[type.index()] = type.type().cast(component);
        if (type == Components.TRANSFORM) {
            transforms.store(number, requireNonNullElse((Transform) component, Transform.IDENTITY));
        }
    }

    private boolean transformRecordIsStale() {
        return number >= 0 && transforms.recordIsStale[number];
    }

    private void refreshTransformRecord() {
        components[Components.TRANSFORM.index] = transforms.newRecord(number);
        transforms.recordIsStale[number] = false;
    }

    void moveTo(@Nullable EntityNode newParent, @Nullable TreePosition position) {
        if (parent != null) {
            parent.childSet().remove(this);
        }
        store(Components.TREE_POSITION, position);
        parent = newParent;
        if (newParent != null) {
            newParent.childSet().add(this);
        }
    }

    private SortedNodeSet childSet() {
        if (children == null) {
            children = new SortedNodeSet(BY_ORDER);
        }
        return children;
    }

    @Override
    public String toString() {
        return label();
    }
}
