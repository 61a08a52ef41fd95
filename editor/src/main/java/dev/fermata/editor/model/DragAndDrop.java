package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is being dragged from one panel to another. */
public final class DragAndDrop {
    private final ActiveWorld world;
    private final Trigger changed = new Trigger();
    private @Nullable Asset asset;
    private Collection<String> entityIds = List.of();

    public DragAndDrop(ActiveWorld world) {
        this.world = world;
    }

    public Trigger changed() {
        return changed;
    }

    public Optional<Asset> asset() {
        return Optional.ofNullable(asset);
    }

    /** Null ends the drag. */
    public void setAsset(@Nullable Asset dragged) {
        asset = dragged;
        changed.emit();
    }

    /** The entities that are being dragged out of the hierarchy. */
    public List<EntityNode> entities() {
        return world.editable().find(entityIds);
    }

    public void setEntities(Collection<String> ids) {
        entityIds = ids;
        changed.emit();
    }
}
