package dev.fermata.runtime.prefab;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.PrefabCopies;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.PrefabBases;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.Snapshot;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each instance with its base when it is copied. Without one, the changes that its prefab gets later would pass
 * for the instance's own overrides, and new members for deleted ones.
 */
record InstanceCopies(PrefabEdits edits, NestedLinks links) implements PrefabCopies {
    @Override
    public @Nullable PrefabLink linkOf(EntityNode node, Predicate<String> copied) {
        return links.within(node, copied);
    }

    @Override
    public PrefabBases basesOf(List<EntityData> copies) {
        Map<String, Value> bases = new LinkedHashMap<>();
        filesOf(copies).forEach(file -> links.stored(file).ifPresent(base -> bases.put(file, base.toValue())));
        return new PrefabBases(Fields.of(bases));
    }

    @Override
    public List<EntityData> updated(Snapshot copied) {
        List<String> files = filesOf(copied.entities());
        if (files.isEmpty()) {
            return copied.entities();
        }
        EditableWorld scratch = EditableWorld.of(copied);
        PrefabMerge merge = new PrefabMerge(scratch, scratch.edits()::writeExternal, note -> {});
        StoredBases bases = new StoredBases();
        files.forEach(file -> links.stored(file).ifPresent(next -> merge.merge(bases.of(scratch.world(), file), next)));
        return scratch.world().snapshot().entities();
    }

    /** Refuses instances that the open prefab can't hold. */
    @Override
    public void adopt(Gesture gesture, Collection<String> files) {
        edits.requireValidNesting();
        giveBases(edits, gesture, files);
    }

    /** Gives a world, which may be this one, the bases that it lacks for instances that came from this one. */
    void giveBases(PrefabEdits to, Gesture itsGesture, Collection<String> files) {
        for (String file : files) {
            if (to.world().global(Components.BASES).byFile().get(file) == null) {
                links.stored(file).ifPresent(base -> to.merge(itsGesture).storeBase(file, base.toValue()));
            }
        }
    }

    /** The prefabs that the entities are linked to, each once. */
    static List<String> filesOf(List<? extends EntityView> entities) {
        return entities.stream()
                .filter(entity -> entity.has(Components.PREFAB))
                .map(entity -> entity.getOrInitial(Components.PREFAB).file())
                .distinct()
                .toList();
    }
}
