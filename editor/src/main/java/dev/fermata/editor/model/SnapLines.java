package dev.fermata.editor.model;

import dev.fermata.api.Cell;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.tiles.TileOutlines;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The lines that the neighbours of a drag offer: entities' edges and pivots, and the outlines of solid tiles. */
record SnapLines(List<SnapLine> upright, List<SnapLine> level) {
    static final SnapLines NONE = new SnapLines(List.of(), List.of());

    /** The most chunks of a layer that are outlined. More lie in a region only when tiles are too small to aim at. */
    private static final int MOST_CHUNKS = 64;

    /** The lines in a part of the world, without those of the entities that the predicate leaves out. */
    static SnapLines in(Rect region, SceneDrawings drawings, Predicate<EntityNode> leftOut) {
        SnapLines lines = new SnapLines(new ArrayList<>(), new ArrayList<>());
        // A collider may reach into the region although its entity, which draws nothing, lies outside.
        Stream<EntityNode> colliders = drawings.active().with(PhysicsFeature.COLLIDER).stream()
                .filter(entity -> !DrawListBuilder.hasFigure(entity))
                .filter(entity -> !entity.selfOrAncestor(each -> !each.info().visible()));
        Stream.concat(drawings.around(region).stream(), colliders)
                .distinct()
                .filter(entity -> !entity.selfOrAncestor(leftOut.or(GameView::movesWithView)))
                .forEach(entity -> {
                    if (entity.has(Components.TILES)) {
                        lines.addTiles(entity, region, drawings);
                    } else if (!entity.has(ViewFeature.REPEAT)) {
                        Footprint.boxOf(entity, drawings)
                                .filter(region::intersects)
                                .ifPresent(box -> lines.addEntity(entity, box, drawings));
                    }
                });
        return lines;
    }

    private void addEntity(EntityNode entity, Rect box, SceneDrawings drawings) {
        Vec2 pivot = drawings.transforms().toWorld(entity).origin();
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        boolean solid = collider != null && !collider.sensor();
        Footprint footprint = new Footprint(box, pivot, pivot);
        add(upright, footprint, solid);
        add(level, footprint.transposed(), solid);
    }

    private static void add(List<SnapLine> lines, Footprint footprint, boolean solid) {
        Rect box = footprint.box();
        lines.add(new SnapLine(SnapLine.Side.LOW, box.x(), box.y(), box.bottom(), solid));
        lines.add(new SnapLine(SnapLine.Side.HIGH, box.right(), box.y(), box.bottom(), solid));
        lines.add(new SnapLine(SnapLine.Side.PIVOT, footprint.pivot().x(), box.y(), box.bottom(), false));
    }

    private void addTiles(EntityNode entity, Rect region, SceneDrawings drawings) {
        TileLayer layer = entity.getOrInitial(Components.TILES);
        Matrix toWorld = drawings.transforms().toWorld(entity);
        List<Cell> chunks = toWorld.inverse()
                .filter(toLayer -> layer.solid())
                .map(toLayer -> TileOutlines.chunksNear(layer, toLayer.apply(region), MOST_CHUNKS))
                .filter(found -> found.size() < MOST_CHUNKS)
                .orElse(List.of());
        chunks.stream()
                .flatMap(chunk -> TileOutlines.of(layer, drawings.tilesets(), chunk).stream())
                .map(edge -> edge.mapped(toWorld))
                .forEach(edge -> addEdge(edge.from(), edge.to()));
    }

    /** Outlines run clockwise, so a left edge goes up and a top edge goes right. Slopes are left out. */
    private void addEdge(Vec2 from, Vec2 to) {
        Rect box = Rect.between(from, to);
        if (box.width() == 0) {
            SnapLine.Side side = to.y() < from.y() ? SnapLine.Side.LOW : SnapLine.Side.HIGH;
            upright.add(new SnapLine(side, box.x(), box.y(), box.bottom(), true));
        } else if (box.height() == 0) {
            SnapLine.Side side = to.x() > from.x() ? SnapLine.Side.LOW : SnapLine.Side.HIGH;
            level.add(new SnapLine(side, box.y(), box.x(), box.right(), true));
        }
    }
}
