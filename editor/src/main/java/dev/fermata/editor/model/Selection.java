package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** A document's selected entities and frames. Entities are held by id, so a selection outlasts Play, Stop, undo and a rewind. */
public final class Selection {
    /** The entities that the ids stood for at one state of a world's hierarchy. */
    private record Resolved(World world, long outlineCount, List<EntityNode> entities) {}

    private final ActiveWorld world;
    private final Trigger changed = new Trigger();
    private final ObjectProperty<Optional<FrameRange>> frames = new SimpleObjectProperty<>(Optional.empty());
    private Set<String> ids = Set.of();
    private @Nullable Resolved resolved;

    public Selection(ActiveWorld world) {
        this.world = world;
    }

    /** Emitted when {@link #ids} has changed. {@link #entities} also changes with {@link ActiveWorld#outlineChanged}. */
    public Trigger changed() {
        return changed;
    }

    /** The ids in the order in which they were selected. */
    public Set<String> ids() {
        return ids;
    }

    /** The selected entities that exist in the active world. */
    public List<EntityNode> entities() {
        World active = world.editable().world();
        long outlineCount = active.journal().outlineCount();
        if (resolved == null || resolved.world() != active || resolved.outlineCount() != outlineCount) {
            resolved = new Resolved(active, outlineCount, world.editable().find(ids));
        }
        return resolved.entities();
    }

    /** The selected entity, if there is exactly one. */
    public Optional<EntityNode> single() {
        return entities().size() == 1 ? Optional.of(entities().get(0)) : Optional.empty();
    }

    /** The selected entity, if it is the only one and a tile layer. */
    public Optional<EntityNode> tileLayer() {
        return single().filter(entity -> entity.has(Components.TILES));
    }

    /** Whether one entity is selected, and it is part of a prefab's instance. */
    public boolean isOnInstance() {
        return single().filter(entity -> entity.has(Components.PREFAB)).isPresent();
    }

    /** The innermost instance that the selected entity is part of. Ask only while {@link #isOnInstance}. */
    public PrefabLink nearestInstance() {
        return single().flatMap(world.prefabEdits().links()::nearest).orElseThrow();
    }

    /** The frames that are selected on the timeline. */
    public ObjectProperty<Optional<FrameRange>> frames() {
        return frames;
    }

    public boolean contains(EntityNode entity) {
        return ids.contains(entity.id());
    }

    public void set(Collection<String> chosen) {
        Set<String> next = new LinkedHashSet<>(chosen);
        if (!next.equals(ids)) {
            ids = Collections.unmodifiableSet(next);
            resolved = null;
            changed.emit();
        }
    }

    public void set(String id) {
        set(List.of(id));
    }

    public void clear() {
        set(List.of());
    }

    public void toggle(String id) {
        Set<String> next = new LinkedHashSet<>(ids);
        if (!next.remove(id)) {
            next.add(id);
        }
        set(next);
    }
}
