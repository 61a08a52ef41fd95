package dev.fermata.runtime.world;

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
public record Snapshot(EntityData root, List<EntityData> entities) {
    public static final Snapshot EMPTY = new Snapshot(EntityData.bare(World.ROOT), List.of());

    public Snapshot {
        entities = List.copyOf(entities);
    }

    /** With the entities' ages as loading a file gives them, so that a scene plays the same before and after a save. */
    public Snapshot reborn() {
        List<EntityData> reborn = new ArrayList<>(entities.size());
        for (EntityData entity : entities) {
            TreePosition place = entity.place();
            reborn.add(
                    place.born() == reborn.size()
                            ? entity
                            : entity.with(
                                    Components.PLACE, new TreePosition(place.parent(), place.order(), reborn.size())));
        }
        return new Snapshot(root.with(Components.BIRTHS, new EntityCounter(reborn.size())), reborn);
    }

    /** What differs in the other world: in its entities, in order, then the entities that it lacks, then its root. */
    public Stream<Change> changesTo(Snapshot other) {
        Map<String, EntityData> own = new LinkedHashMap<>();
        entities.forEach(entity -> own.put(entity.id(), entity));
        List<Change> changes = new ArrayList<>();
        for (EntityData entity : other.entities) {
            EntityData before = own.remove(entity.id());
            if (before == null) {
                changes.add(new Change(new Address.OfEntity(entity.id()), null, entity.toValue()));
            } else if (!before.equals(entity)) {
                changes.addAll(Change.between(before, entity));
            }
        }
        own.values().forEach(gone -> changes.add(new Change(new Address.OfEntity(gone.id()), gone.toValue(), null)));
        changes.addAll(Change.between(root, other.root));
        return changes.stream();
    }
}
