package dev.fermata.runtime.world;

import dev.fermata.runtime.value.BadValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Entities and their components. Every change goes through {@link #put}, which notes it in the journal. */
public final class World {
    /** The id of the node above all top-level entities. It holds the state that belongs to none of them. */
    public static final String ROOT = "";

    private final EntityNode root = new EntityNode(ROOT);
    private final Map<String, EntityNode> byId = new HashMap<>();
    private final Map<ComponentType<?>, SortedNodeSet> rosters = new HashMap<>();
    private final Map<String, List<EntityNode>> byName = new HashMap<>();
    private @Nullable List<EntityNode> visible;
    private final Journal journal = new Journal();
    private Writer writer = Writer.HAND;
    private int derivedSlots;
    private boolean readOnly;

    public World(Snapshot content) {
        byId.put(ROOT, root);
        restore(content);
    }

    public Journal journal() {
        return journal;
    }

    public EntityNode root() {
        return root;
    }

    /** The living entity with this id. */
    public @Nullable EntityNode find(String id) {
        return byId.get(id);
    }

    /** The number of entities, without the root. */
    public int size() {
        return byId.size() - 1;
    }

    /** All entities, oldest first. */
    public List<EntityNode> entities() {
        return with(Components.PLACE);
    }

    /** The entities with such a component, oldest first. The list is immutable, and the same until they change. */
    public List<EntityNode> with(ComponentType<?> type) {
        return roster(type).list();
    }

    /** The entities that neither they nor an ancestor hides, in the hierarchy's order. */
    public List<EntityNode> visible() {
        if (visible == null) {
            List<EntityNode> all = root.subtree(node -> node.info().visible());
            visible = Collections.unmodifiableList(all.subList(1, all.size()));
        }
        return visible;
    }

    /** The entities with exactly this name, oldest first. */
    public List<EntityNode> named(String name) {
        return byName.computeIfAbsent(
                name,
                unused -> entities().stream()
                        .filter(node -> node.info().name().equals(name))
                        .toList());
    }

    /** State that belongs to no entity. */
    public <T extends Record> T global(ComponentType<T> type) {
        return root.getOrInitial(type);
    }

    /** Sets state that belongs to no entity. An equal value is no change. */
    public <T extends Record> void setGlobal(ComponentType<T> type, T value) {
        if (!value.equals(global(type))) {
            set(root, type, value);
        }
    }

    public <T> NodeCache<T> newDerived() {
        return new NodeCache<>(derivedSlots++);
    }

    /** Names who makes the changes from now on. */
    public void writeAs(Writer writer) {
        this.writer = writer;
    }

    /** Runs work that must only look. A write in it fails. */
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

    /** Adds an entity that has only its place so far. */
    public EntityNode create(String id, TreePosition place) {
        requireWritable();
        if (byId.containsKey(id)) {
            throw new IllegalArgumentException("there is an entity @" + id + " already");
        }
        EntityNode node = new EntityNode(id);
        move(node, place);
        byId.put(id, node);
        visible = null;
        roster(Components.PLACE).add(node);
        journal.note(node, Components.PLACE, null, place, writer);
        return node;
    }

    /** Makes the entity with this id exactly as in the data, adding it if need be. Its parent must exist. */
    public EntityNode write(EntityData data) {
        EntityNode node = byId.get(data.id());
        if (node == null) {
            node = create(data.id(), data.place());
        }
        for (int i = 0; i < Math.max(node.width(), data.width()); i++) {
            put(node, ComponentType.at(i), data.at(i));
        }
        return node;
    }

    /** Removes an entity and its descendants, children before their parents. */
    public void destroy(EntityNode top) {
        List<EntityNode> doomed = top.subtree();
        for (int i = doomed.size() - 1; i >= 0; i--) {
            EntityNode node = doomed.get(i);
            for (int index = 0; index < node.width(); index++) {
                if (index != Components.PLACE.index()) {
                    put(node, ComponentType.at(index), null);
                }
            }
            put(node, Components.PLACE, null);
        }
    }

    /** The one door: sets, adds or, with null, removes a component. Removing the place ends the entity. */
    public void put(EntityNode node, ComponentType<?> type, @Nullable Record component) {
        Record before = node.get(type);
        if (before == component) {
            return;
        }
        requireWritable();
        if (!node.alive()) {
            throw new IllegalStateException("@" + node.id() + " no longer exists");
        }
        if (type == Components.INFO || type == Components.PLACE) {
            byName.clear();
            visible = null;
        }
        if (before != null && component != null && type != Components.PLACE) {
            replace(node, type, before, component);
            return;
        }
        if (type == Components.PLACE) {
            move(node, (TreePosition) component);
        } else {
            node.store(type, component);
        }
        if (component == null) {
            roster(type).recheck();
        } else if (before == null && node != root) {
            roster(type).add(node);
        }
        journal.note(node, type, before, component, writer);
    }

    public Snapshot snapshot() {
        List<EntityData> entities = new ArrayList<>(byId.size());
        root.walk(node -> entities.add(node.data()));
        return new Snapshot(entities.get(0), entities.subList(1, entities.size()));
    }

    /** Makes this world as in the snapshot, changing only the components that aren't the very same. */
    public void restore(Snapshot snapshot) {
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

    /** A script's endless recursion may overflow the stack in here, and mustn't leave a change out of the journal. */
    private void replace(EntityNode node, ComponentType<?> type, Record before, Record after) {
        int index = type.index();
        Record checked = type.type().cast(after);
        journal.note(node, type, before, checked, writer);
        node.components[index] = checked;
    }

    private void move(EntityNode node, @Nullable TreePosition place) {
        EntityNode parent = place == null ? null : parentFor(node, place);
        if (place == null) {
            byId.remove(node.id());
        } else if (node.alive() && place.born() != node.place().born()) {
            rosters.values().forEach(SortedNodeSet::recheck);
        }
        node.store(Components.PLACE, place);
        node.moveTo(parent);
    }

    private EntityNode parentFor(EntityNode node, TreePosition place) {
        EntityNode parent = byId.get(place.parent());
        if (parent == null) {
            throw new BadValue("its parent @" + place.parent() + " doesn't exist");
        }
        if (node.alive() && parent != node.parent() && parent.selfOrAncestor(above -> above == node)) {
            throw new BadValue("it can't go inside itself or one of its descendants");
        }
        return parent;
    }

    private SortedNodeSet roster(ComponentType<?> type) {
        return rosters.computeIfAbsent(type, each -> new SortedNodeSet(EntityNode.BY_AGE, node -> node.has(each)));
    }

    private void requireWritable() {
        if (readOnly) {
            throw new IllegalStateException(
                    "the game can't be changed in an editor pause; ask frame.enginePaused() first");
        }
    }
}
