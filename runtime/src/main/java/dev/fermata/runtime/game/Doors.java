package dev.fermata.runtime.game;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Door;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.PauseModes;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.menu.SpriteArea;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Lets the player through the doors of a running game. */
record Doors(RunningGame game, EditableWorld editable, PauseModes pauseModes) {
    /** The size of an entity that has nothing to measure. */
    private static final double DEFAULT_SIZE = 32;

    /**
     * The player's way through a door.
     *
     * @param along the entities that the new scene lacks, and that are kept for it
     */
    record Passage(String label, Door door, EntityNode player, Set<EntityNode> along) {}

    /** Asks for the scene of the oldest door that the player enters in this frame. */
    Optional<Passage> open(Frame frame) {
        World world = game.world;
        List<EntityNode> doors = world.with(LevelsFeature.DOOR);
        EntityNode player = doors.isEmpty() ? null : PlayerEntity.find(editable).orElse(null);
        if (player == null) {
            return Optional.empty();
        }
        Rect reach = boundsOf(player);
        for (EntityNode node : doors) {
            if (node != player && pauseModes.deltaFor(node, frame) > 0 && enters(node, reach)) {
                return request(node, player);
            }
        }
        return Optional.empty();
    }

    /**
     * Puts the player at its place in the new scene.
     *
     * @param ofTwin where that scene has the entity for which the player stands in
     */
    void arrive(Passage passage, Optional<Vec2> ofTwin) {
        String name = passage.door().arrival();
        Optional<EntityNode> mark = name.isEmpty() ? Optional.empty() : game.world.oldestNamed(name);
        if (!name.isEmpty() && mark.isEmpty()) {
            game.report(Message.warning(
                    passage.label() + ".door.arrival: " + passage.door().scene() + " has no entity \"" + name + "\""));
        }
        mark.map(node -> game.transforms.toWorld(node).origin())
                .or(() -> ofTwin)
                .or(() ->
                        Optional.of(Vec2.ZERO).filter(origin -> passage.along().contains(passage.player())))
                .filter(place -> PlayerEntity.find(editable).isPresent())
                .ifPresent(place -> PlayerEntity.moveTo(editable, place));
    }

    private boolean enters(EntityNode node, Rect reach) {
        Door door = node.getOrInitial(LevelsFeature.DOOR);
        boolean inside = boundsOf(node).intersects(reach);
        boolean wasOutside = node.getOrInitial(LevelsFeature.DOOR_STATE).playerOutside();
        if (wasOutside == inside) {
            game.world.set(node, LevelsFeature.DOOR_STATE, new LevelsFeature.DoorState(!inside));
        }
        return inside && !door.scene().isEmpty() && (door.action().isEmpty() ? wasOutside : isPressed(door.action()));
    }

    /** An unknown action is listed among the project's problems. */
    private boolean isPressed(String action) {
        return game.services().settings().input().containsKey(action) && game.input.pressed(action);
    }

    private Optional<Passage> request(EntityNode node, EntityNode player) {
        Door door = node.getOrInitial(LevelsFeature.DOOR);
        try {
            List<EntityData> scene = game.scenes.request(door.scene()).entities();
            return Optional.of(
                    new Passage(node.label(), door, player, door.bringsPlayer() ? lackedBy(scene, player) : Set.of()));
        } catch (BadInput unreadable) {
            game.report(Message.error(node.label() + ".door.scene: " + unreadable.getMessage())
                    .about(node.id()));
            return Optional.empty();
        }
    }

    private Set<EntityNode> lackedBy(List<EntityData> scene, EntityNode player) {
        if (scene.stream()
                .anyMatch(entity -> entity.info().tags().contains(PlayerEntity.TAG)
                        || !entity.getOrInitial(ViewFeature.CAMERA).follow().isEmpty())) {
            return Set.of();
        }
        return PlayerEntity.cameraFollowing(editable, player)
                .filter(camera ->
                        camera != player && scene.stream().noneMatch(entity -> entity.has(ViewFeature.CAMERA)))
                .map(camera -> Set.of(player, camera))
                .orElseGet(() -> Set.of(player));
    }

    private Rect boundsOf(EntityNode node) {
        Matrix toWorld = game.transforms.toWorld(node);
        List<Vec2> outline = node.has(PhysicsFeature.COLLIDER) ? Colliders.outline(node, toWorld) : List.of();
        return Boxes.around(outline).orElseGet(() -> toWorld.apply(drawnBox(node)));
    }

    private static Rect drawnBox(EntityNode node) {
        return Optional.ofNullable(node.get(Components.SHAPE))
                .map(Boxes::of)
                .or(() -> SpriteArea.of(node))
                .orElse(Boxes.centered(DEFAULT_SIZE, DEFAULT_SIZE));
    }
}
