package dev.fermata.editor.model;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.EntityNode;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps the tools from changing a tile layer that is locked or hidden, itself or through an ancestor. */
public final class LayerLock {
    private LayerLock() {}

    public static boolean isEditable(EntityNode layer) {
        return obstacle(layer).isEmpty();
    }

    /** Throws {@link BadInput}, with the reason, unless the layer is editable. */
    public static void requireEditable(EntityNode layer) {
        obstacle(layer).ifPresent(entity -> {
            boolean locked = entity.info().locked();
            throw new BadInput("the tiles of " + layer.label() + " can't be changed while "
                    + (entity == layer ? "it" : entity.label())
                    + (locked ? " is locked; unlock" : " is hidden; show") + " it in the hierarchy");
        });
    }

    private static Optional<EntityNode> obstacle(EntityNode layer) {
        return Stream.iterate(layer, Objects::nonNull, EntityNode::parent)
                .filter(entity -> entity.info().locked() || !entity.info().visible())
                .findFirst();
    }
}
