package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Body;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.motion.WorldPaths;
import dev.fermata.runtime.pathfinding.PathFindingFeature;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsFlaws;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.Optional;

/** Says under a component why it won't do what its fields suggest. */
final class ComponentWarnings {
    private ComponentWarnings() {}

    static Optional<String> of(String part, EntityNode entity, EditableWorld editable, Tilesets tilesets) {
        if (part.equals(PhysicsFeature.COLLIDER.key())) {
            return Optional.ofNullable(entity.get(PhysicsFeature.COLLIDER)).flatMap(Colliders::flaw);
        }
        if (part.equals(PhysicsFeature.BODY.key()) || part.equals(PhysicsFeature.MOVER.key())) {
            return (part.equals(PhysicsFeature.BODY.key())
                            ? PhysicsFlaws.ofBody(entity)
                            : PhysicsFlaws.ofChildren(entity))
                    .or(() -> Optional.of("Without a collider it passes through everything.")
                            .filter(text -> !PhysicsFlaws.hasCollider(entity)));
        }
        if (part.equals(PhysicsFeature.JOINT.key())) {
            return PhysicsFlaws.of(entity.getOrInitial(PhysicsFeature.JOINT));
        }
        if (part.equals(MotionFeature.FOLLOWER.key())) {
            return ofFollower(entity, editable.world());
        }
        if (part.equals(Components.TILES.key())
                && isSolidWithoutCollisions(entity.getOrInitial(Components.TILES), tilesets)) {
            return Optional.of("None of its tiles collides yet. Choose some in the Tiles tab, and press the wall.");
        }
        if (part.equals(PathFindingFeature.PATH_GRID.key()) && !entity.has(Components.TILES)) {
            return Optional.of("It only has an effect on an entity with a tile layer.");
        }
        if (part.equals(LevelsFeature.DOOR.key())) {
            return entity.getOrInitial(LevelsFeature.DOOR).scene().isEmpty()
                    ? Optional.of("It is shut until you choose the level that it leads to.")
                    : Optional.of(
                                    "This scene has no player of its own. Give the one who walks through the tag \"player\".")
                            .filter(text -> PlayerEntity.find(editable).isEmpty());
        }
        return Optional.empty();
    }

    private static boolean isSolidWithoutCollisions(TileLayer layer, Tilesets tilesets) {
        return layer.solid()
                && !layer.tilesets().isEmpty()
                && layer.tilesets().stream()
                        .flatMap(file -> tilesets.get(file).stream())
                        .flatMap(tileset -> tileset.tiles().stream())
                        .allMatch(tile -> tile.collision() == TileInfo.Collision.NONE);
    }

    private static Optional<String> ofFollower(EntityNode entity, World world) {
        if (WorldPaths.followedBy(entity, world)
                .filter(owner -> owner.getOrInitial(MotionFeature.PATH).points().size() > 1)
                .isEmpty()) {
            return Optional.of(
                    "It has no path to follow yet. Draw one with the path tool, or choose an entity that has one.");
        }
        Body body = entity.get(PhysicsFeature.BODY);
        boolean solid = entity.has(PhysicsFeature.COLLIDER)
                && !entity.getOrInitial(PhysicsFeature.COLLIDER).sensor();
        return solid && !entity.has(PhysicsFeature.MOVER) && (body == null || body.type() != Body.Type.KINEMATIC)
                ? Optional.of("It needs a kinematic body to push and carry others.")
                : Optional.empty();
    }
}
