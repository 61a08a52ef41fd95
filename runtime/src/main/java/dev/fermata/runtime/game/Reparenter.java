package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/** Moves a running game's entities to other parents, without moving them in the world. */
record Reparenter(World world, TransformSystem transforms) {
    /** Makes the entity the parent's last child, unless it is a child already. */
    void append(EntityNode entity, EntityNode parent) {
        if (parent.selfOrAncestor(above -> above == entity)) {
            throw new IllegalArgumentException(entity.label() + " can't go inside itself or one of its descendants");
        }
        if (entity.parent() != parent) {
            move(entity, parent, parent.nextChildOrder());
        }
    }

    void move(EntityNode entity, EntityNode parent, double order) {
        Transform kept = transformUnder(entity, parent);
        world.set(entity, Components.TREE_POSITION, entity.treePosition().under(parent.id(), order));
        world.set(entity, Components.TRANSFORM, kept);
    }

    private Transform transformUnder(EntityNode entity, EntityNode parent) {
        if (entity.parent() == parent || entity.has(ViewFeature.SCREEN_SPACE)) {
            return entity.transform();
        }
        Matrix toParent = transforms.toWorld(parent).inverse().orElse(Matrix.IDENTITY);
        return EntityEdits.transformed(
                toParent.times(transforms.toWorld(requireNonNull(entity.parent()))), entity.transform());
    }
}
