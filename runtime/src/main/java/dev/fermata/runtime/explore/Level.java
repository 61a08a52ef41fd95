package dev.fermata.runtime.explore;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the explorer knows of a scene from the way that it was authored.
 *
 * @param bounds empty if nothing in it is solid, since scripts alone then decide where the player may go
 * @param numerous the ids of entities that have many of their kind, such as coins
 * @param withColliders the ids of the entities that have a collider
 */
record Level(String key, Optional<Rect> bounds, Set<String> numerous, Set<String> withColliders) {
    /** With more of a kind than this, the combinations of those that are gone are too many to try. */
    private static final int FEW = 5;

    /** The player may stand on the highest thing, or hang from the outermost. */
    private static final double MARGIN = 64;

    static Level of(String key, Snapshot scene) {
        EditableWorld editable = EditableWorld.of(scene);
        List<EntityNode> entities = editable.world().entities();
        return new Level(
                key,
                boundsOf(editable.world(), editable.transforms())
                        .map(solid -> entities.stream()
                                .filter(entity -> !entity.selfOrAncestor(GameView::movesWithView))
                                .map(entity ->
                                        boxOf(entity, editable.transforms()).grown(MARGIN))
                                .reduce(solid, Rect::union)),
                entities.stream().collect(Collectors.groupingBy(Level::kindOf)).values().stream()
                        .filter(kind -> kind.size() > FEW)
                        .flatMap(kind -> kind.stream().map(EntityNode::id))
                        .collect(Collectors.toSet()),
                editable.world().with(PhysicsFeature.COLLIDER).stream()
                        .map(EntityNode::id)
                        .collect(Collectors.toSet()));
    }

    /** Whether a point is beyond the level as it was authored, and beyond what scripts have built or moved since. */
    boolean isOutside(Vec2 point, Simulator game) {
        return bounds.filter(authored -> !authored.contains(point))
                .filter(authored -> boundsOf(game.world(), game.transforms())
                        .map(present -> !present.union(authored).contains(point))
                        .orElse(true))
                .isPresent();
    }

    /** The box around an entity's collider or else its shape, or the point at which it is. */
    static Rect boxOf(EntityNode entity, TransformSystem transforms) {
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        Shape shape = entity.get(Components.SHAPE);
        Rect own = Rect.EMPTY;
        if (collider != null) {
            own = boxOf(collider);
        } else if (shape != null) {
            own = Boxes.of(shape);
        }
        return transforms.toWorld(entity).apply(own);
    }

    private static Rect boxOf(Collider collider) {
        Rect box = switch (collider.kind()) {
            case CIRCLE -> Rect.EMPTY.grown(collider.radius());
            case RECTANGLE, CAPSULE -> Boxes.centered(collider.width(), collider.height());
            case POLYGON, POLYLINE -> Boxes.around(collider.points()).orElseThrow();
        };
        return new Rect(
                box.x() + collider.offset().x(), box.y() + collider.offset().y(), box.width(), box.height());
    }

    private static Optional<Rect> boundsOf(World world, TransformSystem transforms) {
        List<EntityNode> colliders = fixed(world.with(PhysicsFeature.COLLIDER));
        List<EntityNode> layers = fixed(world.with(Components.TILES));
        if (colliders.stream()
                        .allMatch(entity ->
                                entity.getOrInitial(PhysicsFeature.COLLIDER).sensor())
                && layers.stream()
                        .noneMatch(layer -> layer.getOrInitial(Components.TILES).solid())) {
            return Optional.empty();
        }
        Stream<Rect> tiles = layers.stream().flatMap(layer -> {
            TileLayer cells = layer.getOrInitial(Components.TILES);
            return cells.rows().bounds().map(new Grid(cells)::around).map(transforms.toWorld(layer)::apply).stream();
        });
        return Stream.concat(tiles, colliders.stream().map(entity -> boxOf(entity, transforms)))
                .reduce(Rect::union)
                .map(all -> all.grown(MARGIN));
    }

    /** Leaves out what falls or flies, the player, and what moves with the view. */
    private static List<EntityNode> fixed(List<EntityNode> entities) {
        return entities.stream()
                .filter(entity -> !entity.selfOrAncestor(each -> GameView.movesWithView(each)
                        || each.info().tags().contains(PlayerEntity.TAG)
                        || each.has(PhysicsFeature.MOVER)
                        || (each.has(PhysicsFeature.BODY)
                                && each.getOrInitial(PhysicsFeature.BODY).type() == Body.Type.DYNAMIC)))
                .toList();
    }

    private static List<Object> kindOf(EntityNode entity) {
        List<String> scripts =
                entity.scripts().entries().stream().map(ScriptEntry::className).toList();
        boolean plain = scripts.isEmpty() && entity.info().tags().isEmpty();
        return List.of(
                scripts, entity.info().tags(), plain ? entity.info().name().replaceAll("[\\d\\s]", "") : "");
    }
}
