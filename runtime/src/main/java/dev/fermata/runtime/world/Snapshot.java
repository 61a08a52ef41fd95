package dev.fermata.runtime.world;

import dev.fermata.runtime.world.heap.HeapSnapshot;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A whole world as immutable data, which any thread may read.
 *
 * @param entities depth first, so that a parent comes before its children and siblings are in order
 */
public record Snapshot(EntityData root, List<EntityData> entities, HeapSnapshot heap) {
    public static final Snapshot EMPTY = new Snapshot(EntityData.bare(World.ROOT), List.of());

    public Snapshot {
        entities = List.copyOf(entities);
    }

    /** A world in which no script has run. */
    public Snapshot(EntityData root, List<EntityData> entities) {
        this(root, entities, HeapSnapshot.EMPTY);
    }

    /**
     * Numbers the entities in hierarchy order, as loading a file does, so that a scene plays the same before and after
     * a save.
     */
    public Snapshot withCreationOrderReset() {
        List<EntityData> renumbered = new ArrayList<>(entities.size());
        for (EntityData entity : entities) {
            TreePosition position = entity.treePosition();
            renumbered.add(
                    position.born() == renumbered.size()
                            ? entity
                            : entity.with(
                                    Components.TREE_POSITION,
                                    new TreePosition(position.parent(), position.order(), renumbered.size())));
        }
        return new Snapshot(root.with(Components.ENTITY_COUNTER, new EntityCounter(renumbered.size())), renumbered);
    }

    /**
     * Lists the changes that lead to the other snapshot: added and changed entities, then removed ones, then the root.
     */
    public Stream<Change> changesTo(Snapshot other) {
        Map<String, EntityData> remaining = new LinkedHashMap<>();
        entities.forEach(entity -> remaining.put(entity.id(), entity));
        List<Change> changes = new ArrayList<>();
        for (EntityData entity : other.entities) {
            EntityData before = remaining.remove(entity.id());
            if (before == null) {
                changes.add(new Change(new Address.OfEntity(entity.id()), null, entity.toValue()));
            } else if (!before.equals(entity)) {
                changes.addAll(Change.between(before, entity));
            }
        }
        remaining
                .values()
                .forEach(gone -> changes.add(new Change(new Address.OfEntity(gone.id()), gone.toValue(), null)));
        changes.addAll(Change.between(root, other.root));
        return changes.stream();
    }
}
