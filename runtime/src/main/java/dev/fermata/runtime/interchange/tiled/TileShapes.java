package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.Matrix;
import java.util.ArrayList;
import java.util.List;

/** Converts the objects that were drawn on a tile to its collision polygons and polylines. */
final class TileShapes {
    private TileShapes() {}

    static TileInfo apply(MapNode tile, TileInfo info, ConversionReport report) {
        List<List<Vec2>> polygons = new ArrayList<>();
        List<List<Vec2>> polylines = new ArrayList<>();
        boolean oneWay = true;
        for (MapNode object : tile.child("objectgroup")
                .map(group -> group.children("objects"))
                .orElse(List.of())) {
            ObjectOutline outline = ObjectOutline.of(object);
            boolean open = outline.kind() == ObjectOutline.Kind.POLYLINE;
            if (outline.points().size() < (open ? 2 : 3) || object.has("gid")) {
                report.add(object, "a tile's collision shape that is neither an area nor a line is left out");
                continue;
            }
            String type = CustomProperties.classOf(object);
            oneWay &= type.equals(ImportProperties.ONE_WAY);
            if (object.has("properties") || !object.text("name", "").isEmpty() || !(type.isEmpty() || oneWay)) {
                report.add(object, "the name, class and properties of a tile's collision shape are left out");
            }
            (open ? polylines : polygons)
                    .add(outline.transformedPoints(Matrix.of(
                            Coordinates.at(object.point("x", "y")).withRotation(object.number("rotation", 0)))));
        }
        return polygons.isEmpty() && polylines.isEmpty()
                ? info
                : info.withCollision(oneWay ? TileInfo.Collision.ONE_WAY : TileInfo.Collision.SOLID, polygons)
                        .withPolylines(polylines);
    }
}
