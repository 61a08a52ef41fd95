package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.Boxes;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One of a tile's polygons, or if it is open one of its polylines. Its corners are in the tile's pixels. */
record TileOutline(List<Vec2> corners, boolean closed) {
    /** The polygons come first. */
    static List<TileOutline> allOf(TileInfo tile) {
        return Stream.concat(
                        tile.polygons().stream().map(corners -> new TileOutline(corners, true)),
                        tile.polylines().stream().map(corners -> new TileOutline(corners, false)))
                .toList();
    }

    /** The tile with the complete ones among these outlines in place of its own. With none it no longer collides. */
    static TileInfo into(TileInfo tile, List<TileOutline> outlines) {
        Map<Boolean, List<List<Vec2>>> byClosed = outlines.stream()
                .filter(TileOutline::isComplete)
                .collect(Collectors.partitioningBy(
                        TileOutline::closed, Collectors.mapping(TileOutline::corners, Collectors.toList())));
        TileInfo changed = ChosenTilesModel.withShape(tile, byClosed.getOrDefault(true, List.of()))
                .withPolylines(byClosed.getOrDefault(false, List.of()));
        if (allOf(changed).equals(allOf(tile))) {
            return tile;
        }
        return changed.fillsCell() ? changed.withCollision(TileInfo.Collision.NONE) : changed;
    }

    /** Whether it has enough corners to be stored. */
    boolean isComplete() {
        return corners.size() >= (closed ? 3 : 2);
    }

    TileOutline edited(Consumer<List<Vec2>> edit) {
        List<Vec2> all = new ArrayList<>(corners);
        edit.accept(all);
        return new TileOutline(all, closed);
    }

    /** How far a point is from the side that ends in a corner. No side ends in a polyline's first. */
    double distanceToSide(int corner, Vec2 point) {
        if (corner == 0 && !closed) {
            return Double.POSITIVE_INFINITY;
        }
        Vec2 from = corners.get(Math.floorMod(corner - 1, corners.size()));
        Vec2 to = corners.get(corner);
        return Line2D.ptSegDist(from.x(), from.y(), to.x(), to.y(), point.x(), point.y());
    }

    boolean encloses(Vec2 point) {
        Path2D path = new Path2D.Double();
        path.moveTo(corners.get(0).x(), corners.get(0).y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return closed && path.contains(point.x(), point.y());
    }

    /** A corner outside the tile couldn't be grabbed, so the outline goes no further out than it is. */
    TileOutline movedWithin(Vec2 tileSize, Vec2 wanted) {
        Rect box = Boxes.around(corners).orElseThrow();
        Rect room = Rect.between(new Vec2(-box.x(), -box.y()), tileSize.minus(new Vec2(box.right(), box.bottom())));
        return edited(all -> all.replaceAll(Boxes.nearest(room.union(Rect.EMPTY), wanted)::plus));
    }
}
