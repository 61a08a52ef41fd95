package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.tiled.ObjectOutline;
import dev.fermata.runtime.interchange.tiled.Projection;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.motion.Polyline;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an entity as an object: its sprite, text, shape, collider or path, whichever it has first, or else a point. */
final class ObjectWriter {
    /** The largest size of a letter, in font sizes. The box must be large enough, since Tiled cuts text off at it. */
    private static final Vec2 LETTER = new Vec2(1, Text.of("").lineHeight());

    private final Projection projection;
    private final Matrix fromScreen;
    private final TilesetTable tilesets;
    private final PropertyWriter properties;
    private final ConversionReport report;

    ObjectWriter(Projection projection, TilesetTable tilesets, PropertyWriter properties, ConversionReport report) {
        this.projection = projection;
        this.tilesets = tilesets;
        this.properties = properties;
        this.report = report;
        fromScreen = projection.toScreen().inverse().orElseThrow();
    }

    /** The offset is that of the object's layer. */
    Fields write(FlattenedEntity flattened, Vec2 offset) {
        EntityData entity = flattened.entity();
        Matrix matrix = Matrix.of(Coordinates.at(offset.times(-1))).times(flattened.toWorld());
        if (Math.abs(matrix.xx() * matrix.yx() + matrix.xy() * matrix.yy()) > 1e-6) {
            report.add(entity, "the shear from an unevenly scaled parent is left out");
        }
        Fields geometry = geometry(flattened, matrix);
        Set<String> written =
                FlattenedEntity.isBare(entity) && !geometry.names().contains("point")
                        ? Set.of(ImportProperties.POLYGON, ImportProperties.POLYLINE)
                        : Set.of();
        return Fields.of("id", Value.of(properties.number(entity.id())))
                .with("name", Value.of(entity.info().name()))
                .withAll(geometry)
                .with("visible", Value.of(flattened.visible()))
                .withAll(properties.of(entity, "type", written));
    }

    /** Writes a cell of a layer that isn't on the map's grid. The matrix's origin is the tile's centre. */
    Fields ofCell(TilesetTable.Tile tile, Matrix matrix) {
        // A mirror is read as a flip down, unless a flip across needs less of a turn.
        Transform transform =
                matrix.toTransform(Transform.IDENTITY.withScale(matrix.isMirrored() && matrix.xx() < 0 ? -1 : 1, 1));
        return Fields.of("id", Value.of(properties.newNumber()))
                .withAll(tile(tile, transform))
                .with("visible", Value.of(true));
    }

    private Fields geometry(FlattenedEntity flattened, Matrix matrix) {
        EntityData entity = flattened.entity();
        Transform transform = matrix.toTransform(entity.transform());
        if (flattened.hasSprite()) {
            Sprite sprite = entity.getOrInitial(Components.SPRITE);
            if (tilesets.losesClips(entity)) {
                report.add(entity, "only the clip that is playing is kept, as a loop");
            }
            TilesetTable.Tile tile = tilesets.ofSprite(flattened);
            Vec2 middle = Pivots.centered(
                            matrix, sprite, tile.size().x(), tile.size().y())
                    .origin();
            return tile(
                    tile,
                    transform
                            .withPosition(middle.x(), middle.y())
                            .withScale(
                                    transform.scaleX() * (sprite.flipX() ? -1 : 1),
                                    transform.scaleY() * (sprite.flipY() ? -1 : 1)));
        }
        if (entity.has(Components.TEXT)) {
            return text(entity.getOrInitial(Components.TEXT), transform);
        }
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null) {
            if (shape.fill().alpha() > 0) {
                report.add(entity, "a shape's fill is left out");
            }
            Rect box = Boxes.of(shape);
            return box(transform, new Vec2(box.width(), box.height()), shape.kind() == Shape.Kind.CIRCLE);
        }
        PathShape route = entity.get(MotionFeature.PATH);
        if (route != null && !entity.has(PhysicsFeature.COLLIDER)) {
            return route(entity, route, transform);
        }
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        if (collider != null) {
            if (!collider.sensor()) {
                report.add(entity, "a collider keeps only its outline");
            }
            return collider(
                    collider,
                    matrix.times(Matrix.of(Coordinates.at(collider.offset()))).toTransform(transform));
        }
        return Stream.of(ImportProperties.POLYGON, ImportProperties.POLYLINE)
                .flatMap(name ->
                        pointsIn(entity.info().properties().get(name))
                                .map(points -> path(transform, name, points))
                                .stream())
                .findFirst()
                .orElseGet(() -> anchored(transform, Vec2.ZERO, Vec2.ZERO).with("point", Value.of(true)));
    }

    /** A negative scale is a flip. */
    private Fields tile(TilesetTable.Tile tile, Transform transform) {
        Vec2 size = scaled(tile.size(), transform);
        Vec2 offset = scaled(tile.offset(), transform);
        Vec2 anchor = projection.defaultAnchor();
        int gid = tile.gid()
                | (transform.scaleX() < 0 ? TileCode.FLIP_X : 0)
                | (transform.scaleY() < 0 ? TileCode.FLIP_Y : 0);
        Vec2 corner = new Vec2((anchor.x() - 0.5) * size.x(), (anchor.y() - 0.5) * size.y()).minus(offset);
        return Fields.of("gid", Value.of(Integer.toUnsignedLong(gid))).withAll(anchored(transform, corner, size));
    }

    /** The colour's alpha is the layer's opacity. */
    private Fields text(Text text, Transform transform) {
        double size = Math.max(1, Math.rint(text.size() * Math.abs(transform.scaleY())));
        Vec2 box = new Vec2(
                size
                        * LETTER.x()
                        * text.text().lines().mapToInt(String::length).max().orElse(1),
                size * LETTER.y() * (double) Math.max(1, text.text().lines().count()));
        Fields style = Fields.of("text", Value.of(text.text()))
                .with("pixelsize", Value.of(size))
                .with("color", PropertyWriter.color(text.color().withAlpha(255)))
                .with("bold", Value.of(text.bold()))
                .with("halign", Value.of(Projection.word(text.align())));
        return anchored(
                        transform,
                        new Vec2(
                                -box.x() * text.align().ordinal() / 2,
                                -box.y() * text.verticalAlign().ordinal() / 2),
                        box)
                .with("text", style);
    }

    private Fields route(EntityData entity, PathShape route, Transform transform) {
        List<Vec2> corners = new Polyline(route, Matrix.IDENTITY).corners();
        List<Vec2> points = route.closed() ? corners.subList(0, corners.size() - 1) : corners;
        if (points.size() > route.points().size()) {
            report.add(entity, "a curve is written as many short lines");
        }
        return path(transform, route.closed() ? "polygon" : "polyline", points);
    }

    private Fields collider(Collider collider, Transform transform) {
        Vec2 size = new Vec2(collider.width(), collider.height());
        return switch (collider.kind()) {
            case RECTANGLE -> box(transform, size, false);
            case CIRCLE -> box(transform, new Vec2(2, 2).times(collider.radius()), true);
            case CAPSULE -> path(transform, "polygon", ObjectOutline.capsule(Boxes.centered(size.x(), size.y())));
            case POLYGON -> path(transform, "polygon", collider.points());
            case POLYLINE -> path(transform, "polyline", collider.points());
        };
    }

    /**
     * On an isometric map Tiled lays rectangles and ellipses on the ground, so upright ones are written as polygons.
     */
    private Fields box(Transform transform, Vec2 size, boolean round) {
        if (projection.isIsometric()) {
            return path(
                    transform,
                    "polygon",
                    round
                            ? ObjectOutline.ellipse(Boxes.centered(size.x(), size.y()))
                            : Outlines.corners(Boxes.centered(size.x(), size.y())));
        }
        Vec2 scaled = scaled(size, transform);
        return anchored(transform, scaled.times(-0.5), scaled).with("ellipse", round ? Value.of(true) : null);
    }

    private Fields path(Transform transform, String kind, List<Vec2> points) {
        Matrix matrix = fromScreen.times(new Matrix(transform.scaleX(), 0, 0, transform.scaleY(), 0, 0));
        return anchored(transform, Vec2.ZERO, Vec2.ZERO)
                .with(kind, Value.Items.of(points.stream().map(matrix::apply).map(Coordinates::point)));
    }

    /**
     * The corner is the point that Tiled rotates the object about, relative to the entity and along its rotated axes.
     */
    private Fields anchored(Transform transform, Vec2 corner, Vec2 size) {
        Vec2 screen = Matrix.of(transform.withScale(1, 1)).apply(corner);
        return Coordinates.point(fromScreen.apply(screen.minus(projection.origin())))
                .with("width", Value.of(Coordinates.denoise(size.x())))
                .with("height", Value.of(Coordinates.denoise(size.y())))
                .with("rotation", Value.of(Coordinates.denoise(transform.rotation())));
    }

    private static Vec2 scaled(Vec2 size, Transform by) {
        return new Vec2(size.x() * Math.abs(by.scaleX()), size.y() * Math.abs(by.scaleY()));
    }

    /** Returns nothing unless the value is a list of points. */
    private static Optional<List<Vec2>> pointsIn(@Nullable Value value) {
        List<Value> items = value instanceof Value.Items list ? list.items() : List.of();
        List<Vec2> points = items.stream()
                .flatMap(item -> Coordinates.pointOf(item).stream())
                .toList();
        return points.isEmpty() || points.size() < items.size() ? Optional.empty() : Optional.of(points);
    }
}
