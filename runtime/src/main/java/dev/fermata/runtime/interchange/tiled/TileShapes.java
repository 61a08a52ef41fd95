package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.transform.Matrix;
import java.util.ArrayList;
import java.util.List;

/** Makes a tile's collision of the objects that were drawn on it. */
final class TileShapes {
    private TileShapes() {}

    static TileInfo apply(Node tile, TileInfo info, ConversionReport report) {
        List<List<Vec2>> polygons = new ArrayList<>();
        boolean oneWay = true;
        for (Node object : tile.child("objectgroup")
                .map(group -> group.children("objects"))
                .orElse(List.of())) {
            Outline outline = Outline.of(object);
            if (outline.kind() == Outline.Kind.POLYLINE || outline.points().size() < 3 || object.has("gid")) {
                report.add(object, "a tile's collision shape that encloses no area is left out");
                continue;
            }
            String type = CustomProperties.classOf(object);
            oneWay &= type.equals(ImportProperties.ONE_WAY);
            if (object.has("properties") || !object.text("name", "").isEmpty() || !(type.isEmpty() || oneWay)) {
                report.add(object, "the name, class and properties of a tile's collision shape are left out");
            }
            polygons.add(outline.through(
                    Matrix.of(ImportProperties.at(object.point("x", "y")).withRotation(object.number("rotation", 0)))));
        }
        return polygons.isEmpty()
                ? info
                : info.withCollision(oneWay ? TileInfo.Collision.ONE_WAY : TileInfo.Collision.SOLID, polygons);
    }
}
