package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.tiles.CellRegion;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A copy of what lies in some cells. As a scene it goes to the clipboard, and is drawn as a preview.
 *
 * @param layers an entity for each layer's tiles, with that layer's id, name and world transform. The first is from the
 *     layer on which the cells were selected.
 * @param entities depth first, the top ones with their world transforms
 */
record Cutout(List<EntityData> layers, List<EntityData> entities) {
    /** It is empty unless the copied entities begin with a tile layer. */
    static Optional<Cutout> ofCopied(List<EntityData> copied) {
        Set<String> parents =
                copied.stream().map(each -> each.treePosition().parent()).collect(Collectors.toSet());
        List<EntityData> layers = copied.stream()
                .takeWhile(each -> each.has(Components.TILES) && !parents.contains(each.id()))
                .toList();
        return Optional.of(new Cutout(layers, copied.subList(layers.size(), copied.size())))
                .filter(cutout -> !layers.isEmpty());
    }

    /** Other layers give the tiles whose middles lie in the cells, and entities count by their positions. */
    static Cutout of(LayerView main, CellRegion region, boolean allLayers, boolean withEntities) {
        ActiveWorld world = main.source().edits().world();
        List<EntityData> layers =
                new ArrayList<>(List.of(piece(main, Stamp.of(main.layer(), region.bounds(), region::contains))));
        List<EntityNode> entities = new ArrayList<>();
        Predicate<Vec2> inside = point -> region.contains(main.cellAt(point));
        Rect around = main.inWorld(region.bounds());
        List<EntityNode> candidates = allLayers || withEntities
                ? parts(world.editable().world().root()).toList()
                : List.of();
        for (EntityNode node : candidates) {
            LayerView other = new LayerView(main.source(), node);
            if (!node.has(Components.TILES)) {
                if (withEntities
                        && inside.test(
                                world.editable().transforms().toWorld(node).origin())) {
                    entities.add(node);
                }
            } else if (allLayers && node != main.entity() && new Grid(other.layer()).isRegular()) {
                Stamp tiles = Stamp.of(
                        other.layer(),
                        other.covering(around),
                        cell -> inside.test(
                                other.inWorld(Area.between(cell, cell)).center()));
                if (!tiles.isEmpty()) {
                    layers.add(piece(other, tiles));
                }
            }
        }
        return new Cutout(layers, world.entityEdits().copy(entities).entities());
    }

    static Stamp tilesOf(EntityData layer) {
        return Stamp.of(layer.getOrInitial(Components.TILES), Cells.RANGE);
    }

    /** One of the layers' tiles in the target's cells, after a move in the world. */
    static Stamp tilesOn(LayerView target, EntityData layer, Vec2 offset) {
        Cell by = target.cellsTo(layer.transform().position().plus(offset));
        return tilesOf(layer).moved(by.column(), by.row());
    }

    boolean isOneStamp() {
        return layers.size() == 1 && entities.isEmpty();
    }

    Snapshot snapshot() {
        return new Snapshot(
                Snapshot.EMPTY.root(),
                Stream.concat(layers.stream(), entities.stream()).toList());
    }

    /** The ids of the top entities. */
    List<String> entityIds() {
        return entities.stream()
                .filter(entity -> entity.treePosition().parent().equals(World.ROOT))
                .map(EntityData::id)
                .toList();
    }

    /** The first layer's cell that is in the middle of everything. */
    Cell middle() {
        Stream<Rect> tiles = layers.stream().flatMap(piece -> {
            TileLayer layer = piece.getOrInitial(Components.TILES);
            return layer.rows().bounds().map(new Grid(layer)::around).map(Matrix.of(piece.transform())::apply).stream();
        });
        Stream<Rect> places = entities.stream()
                .filter(entity -> entity.treePosition().parent().equals(World.ROOT))
                .map(entity -> Matrix.of(entity.transform()).apply(Rect.EMPTY));
        Vec2 center = Stream.concat(tiles, places)
                .reduce(Rect::union)
                .orElse(Rect.EMPTY)
                .center();
        EntityData first = layers.get(0);
        return new Grid(first.getOrInitial(Components.TILES))
                .cellAt(Matrix.of(first.transform()).applyInverse(center).orElse(center));
    }

    private static EntityData piece(LayerView layer, Stamp tiles) {
        EntityNode node = layer.entity();
        Matrix ofParent = layer.source().edits().world().editable().transforms().parentToWorld(node);
        return EntityData.named(node.id(), node.info().name())
                .with(Components.TRANSFORM, EntityEdits.transformed(ofParent, node.transform()))
                .with(Components.TILES, tiles.on(layer.layer().withRows(Cells.EMPTY)));
    }

    /**
     * The layers and the things below an entity that can be taken. A group is opened, since its own position says
     * nothing of its members'. What moves with the camera has no fixed place among the cells.
     */
    private static Stream<EntityNode> parts(EntityNode parent) {
        return parent.children().stream()
                .filter(node -> node.info().visible()
                        && !node.info().locked()
                        && !node.has(ViewFeature.PARALLAX)
                        && !node.has(ViewFeature.SCREEN_SPACE))
                .flatMap(node -> node.has(Components.TILES)
                        ? Stream.concat(Stream.of(node), parts(node))
                        : isGroup(node) ? parts(node) : Stream.of(node));
    }

    private static boolean isGroup(EntityNode node) {
        return node.subtree().stream().anyMatch(each -> each.has(Components.TILES))
                || !(node.children().isEmpty()
                        || DrawListBuilder.hasFigure(node)
                        || node.has(Components.PREFAB)
                        || node.has(PhysicsFeature.BODY)
                        || node.has(PhysicsFeature.COLLIDER));
    }
}
