package dev.fermata.runtime.world;

import dev.fermata.api.Transform;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Entities and their components. Every change goes through {@link #put}, or for a transform's numbers through
 * {@link #setTransform}, and is recorded in the journal.
 */
public final class World {
    /** The id of the parent of all top-level entities. This root node holds the state that belongs to no entity. */
    public static final String ROOT = "";

    private final NodeNumbers numbers = new NodeNumbers();
    private final TransformColumns transforms = numbers.transforms;
    private final EntityNode root = new EntityNode(ROOT, transforms);
    private final Map<String, EntityNode> byId = new HashMap<>();
    private final EntityIndex index = new EntityIndex();
    private @Nullable List<EntityNode> visible;
    private final Journal journal = new Journal(numbers);
    private final Heap heap = new Heap();
    private @Nullable ScriptState scriptState;
    private Writer writer = Writer.HAND;
    private int cacheSlots;
    private boolean readOnly;

    public World(Snapshot content) {
        byId.put(ROOT, root);
        numbers.assign(root);
        restore(content);
    }

    public Journal journal() {
        return journal;
    }

    /** The state of the scripts' objects. It is empty until scripts have run. */
    public Heap heap() {
        return heap;
    }

    /** Empty unless a game runs in this world. */
    public Optional<ScriptState> scriptState() {
        return Optional.ofNullable(scriptState);
    }

    public void setScriptState(ScriptState state) {
        scriptState = state;
    }

    /** The scripts' objects as they are at this moment, also in the middle of a frame. */
    public HeapView objects() {
        return scriptState == null ? heap : scriptState.view();
    }

    /** The entity's data, with the values that its running scripts' public fields have now. */
    public EntityData presentData(EntityNode entity) {
        return scriptState == null ? entity.data() : scriptState.withPresentFields(entity.data());
    }

    public EntityNode root() {
        return root;
    }

    /** Returns the entity with this id, or null if there is none. */
    public @Nullable EntityNode find(String id) {
        return byId.get(id);
    }

    /** Whether the node is alive and has this {@linkplain EntityNode#number number}. It doesn't visit the node. */
    public boolean isAlive(int number, @Nullable EntityNode node) {
        return numbers.isAlive(number, node);
    }

    public TransformColumns transformColumns() {
        return transforms;
    }

    /** The number of entities, without the root. */
    public int size() {
        return byId.size() - 1;
    }

    /** All entities, oldest first. */
    public List<EntityNode> entities() {
        return with(Components.TREE_POSITION);
    }

    /**
     * Returns the entities that have this component, oldest first. The immutable list is the same object until the set
     * changes.
     */
    public List<EntityNode> with(ComponentType<?> type) {
        return index.with(type);
    }

    /** Returns the entities that are visible and have no hidden ancestor, in hierarchy order. */
    public List<EntityNode> visible() {
        if (visible == null) {
            List<EntityNode> all = root.subtree(node -> node.info().visible());
            visible = Collections.unmodifiableList(all.subList(1, all.size()));
        }
        return visible;
    }

    /** The entities with exactly this name, oldest first. */
    public List<EntityNode> named(String name) {
        return index.names.find(name);
    }

    /** The oldest entity with exactly this name. */
    public Optional<EntityNode> oldestNamed(String name) {
        return Optional.ofNullable(index.names.findOldest(name));
    }

    /** The entities with this tag, oldest first. */
    public List<EntityNode> tagged(String tag) {
        return index.tags.find(tag);
    }

    /** Returns a component of the root, or its defaults if the root has none. */
    public <T extends Record> T global(ComponentType<T> type) {
        return root.getOrInitial(type);
    }

    /** Sets a component of the root. An equal value is not recorded as a change. */
    public <T extends Record> void setGlobal(ComponentType<T> type, T value) {
        if (!value.equals(global(type))) {
            set(root, type, value);
        }
    }

    public <T> NodeCache<T> newCache() {
        return new NodeCache<>(cacheSlots++);
    }

    public Writer writer() {
        return writer;
    }

    /** Sets the writer that the journal records for the following changes. */
    public void writeAs(Writer writer) {
        // Storing a reference costs the collector more than comparing it.
        if (this.writer != writer) {
            this.writer = writer;
        }
    }

    /** Runs the work, and makes any write during it throw. */
    public void whileReadOnly(Runnable work) {
        readOnly = true;
        try {
            work.run();
        } finally {
            readOnly = false;
        }
    }

    public <T extends Record> void set(EntityNode node, ComponentType<T> type, T component) {
        put(node, type, component);
    }

    /** Adds an entity that has only a tree position so far. */
    public EntityNode create(String id, TreePosition position) {
        requireWritable();
        if (byId.containsKey(id)) {
            throw new IllegalArgumentException("there is an entity @" + id + " already");
        }
        EntityNode node = new EntityNode(id, transforms);
        move(node, position);
        byId.put(id, node);
        numbers.assign(node);

        journal.append(node, Components.TREE_POSITION, null, position, writer);
        return node;
    }

    /** Makes the entity with the data's id equal to the data, creating it if necessary. Its parent must exist. */
    public EntityNode write(EntityData data) {
        EntityNode node = byId.get(data.id());
        if (node == null) {
            node = create(data.id(), data.treePosition());
        }
        node.reserve(data.width());
        for (int i = 0; i < node.width(); i++) {
            put(node, ComponentRegistry.at(i), data.at(i));
        }
        return node;
    }

    /** Removes an entity and its descendants, children before their parents. */
    public void destroy(EntityNode top) {
        List<EntityNode> subtree = top.subtree();
        for (int i = subtree.size() - 1; i >= 0; i--) {
            EntityNode node = subtree.get(i);
            for (int slot = 0; slot < node.width(); slot++) {
                if (slot != Components.TREE_POSITION.index()) {
                    put(node, ComponentRegistry.at(slot), null);
                }
            }
            put(node, Components.TREE_POSITION, null);
        }
    }

    /** Sets or adds a component, or removes it if it is null. Removing the tree position destroys the entity. */
    public void put(EntityNode node, ComponentType<?> type, @Nullable Record component) {
        Record before = node.get(type);
        if (before == component) {
            return;
        }
        requireWritable(node);
        if (before != null && component instanceof Transform to) {
            setTransform(node, to.x(), to.y(), to.rotation(), to.scaleX(), to.scaleY());
            node.store(type, to);
            return;
        }
        if (type == Components.INFO
                && node.info().visible() != (!(component instanceof EntityInfo info) || info.visible())) {
            visible = null;
        }
        if (type != Components.TREE_POSITION && node != root) {
            index.update(node, type, before, component);
        }
        if (type == Components.TREE_POSITION) {
            move(node, (TreePosition) component);
        } else if (before != null && component != null) {
            replace(node, type, before, component);
            return;
        } else {
            node.store(type, component);
        }
        journal.append(node, type, before, component, writer);
    }

    /** Changes an entity's transform without making a record. The numbers are checked as a record's would be. */
    public void setTransform(EntityNode node, double x, double y, double rotation, double scaleX, double scaleY) {
        requireWritable(node);
        setTransform(node.number, x, y, rotation, scaleX, scaleY);
    }

    /** The same by the number of a node that {@linkplain #isAlive is alive}. */
    public void setTransform(int number, double x, double y, double rotation, double scaleX, double scaleY) {
        if (!Double.isFinite(x + y + rotation + scaleX + scaleY)) {
            // The record's constructor says which one is wrong.
            Transform unused = new Transform(x, y, rotation, scaleX, scaleY);
        }
        requireWritable();
        // No call follows the journal's, so that a stack overflow in a script can't come between it and the change.
        if (journal.appendMove(number, x, y, rotation, scaleX, scaleY, writer)) {
            transforms.x[number] = x;
            transforms.y[number] = y;
            transforms.rotation[number] = rotation;
            transforms.scaleX[number] = scaleX;
            transforms.scaleY[number] = scaleY;
            transforms.recordIsStale[number] = true;
        }
    }

    public Snapshot snapshot() {
        List<EntityData> entities = new ArrayList<>(byId.size());
        root.walk(node -> entities.add(node.data()));
        return new Snapshot(entities.get(0), entities.subList(1, entities.size()), heap.snapshot());
    }

    /** Makes this world equal to the snapshot. Components that are already the same object are left alone. */
    public void restore(Snapshot snapshot) {
        heap.restore(snapshot.heap());
        write(snapshot.root());
        snapshot.entities().forEach(this::write);
        if (size() > snapshot.entities().size()) {
            Set<String> kept = snapshot.entities().stream().map(EntityData::id).collect(Collectors.toSet());
            for (EntityNode node : entities()) {
                if (node.alive() && !kept.contains(node.id())) {
                    destroy(node);
                }
            }
        }
    }

    /**
     * Appends to the journal before it stores, so that a stack overflow in a script cannot leave a change unrecorded.
     */
    private void replace(EntityNode node, ComponentType<?> type, Record before, Record after) {
        int slot = type.index();
        Record checked = type.type().cast(after);
        journal.append(node, type, before, checked, writer);
        node.components[slot] = checked;
    }

    private void move(EntityNode node, @Nullable TreePosition position) {
        EntityNode parent = position == null ? null : parentFor(node, position);
        boolean keepsAge = node.alive()
                && position != null
                && position.born() == node.treePosition().born();
        if (node.alive() && !keepsAge) {
            index.remove(node);
        }
        if (position == null) {
            byId.remove(node.id());
            numbers.release(node);
        }
        node.moveTo(parent, position);
        if (position != null && !keepsAge) {
            index.add(node);
        }
        visible = null;
    }

    private EntityNode parentFor(EntityNode node, TreePosition position) {
        EntityNode parent = byId.get(position.parent());
        if (parent == null) {
            throw new BadValue("its parent @" + position.parent() + " doesn't exist");
        }
        if (node.alive() && parent != node.parent() && parent.selfOrAncestor(above -> above == node)) {
            throw new BadValue("it can't go inside itself or one of its descendants");
        }
        return parent;
    }

    private void requireWritable(EntityNode node) {
        requireWritable();
        if (!node.alive()) {
            throw new IllegalStateException("@" + node.id() + " no longer exists");
        }
    }

    private void requireWritable() {
        if (readOnly) {
            throw new IllegalStateException(
                    "the game can't be changed in an editor pause; ask frame.enginePaused() first");
        }
    }
}
