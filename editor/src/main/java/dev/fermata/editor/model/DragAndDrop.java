package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import org.jspecify.annotations.Nullable;

/** What is being dragged from one panel to another. */
public final class DragAndDrop {
    private final ActiveWorld world;
    private final Trigger changed = new Trigger();
    private final Eyedropper eyedropper = new Eyedropper();
    private final ObjectProperty<Optional<Asset>> asset;
    private Collection<String> entityIds = List.of();

    /** Documents that share the dragged asset take its drop whichever of them the drag began in. */
    public DragAndDrop(ActiveWorld world, ObjectProperty<Optional<Asset>> asset) {
        this.asset = asset;
        this.world = world;
    }

    public Trigger changed() {
        return changed;
    }

    public Eyedropper eyedropper() {
        return eyedropper;
    }

    public Optional<Asset> asset() {
        return asset.get();
    }

    /** Null ends the drag. */
    public void setAsset(@Nullable Asset dragged) {
        asset.set(Optional.ofNullable(dragged));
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
