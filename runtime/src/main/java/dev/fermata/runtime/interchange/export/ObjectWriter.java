package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Animation;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.tiled.Outline;
import dev.fermata.runtime.interchange.tiled.Projection;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an entity as an object: its sprite, text, shape or collider, whichever it has first, or else a point. */
final class ObjectWriter {
    /** In font sizes: a width that no letter exceeds, and the height of a line. Tiled cuts text off at its box. */
    private static final Vec2 LETTER = new Vec2(1, Figure.TextOutline.LINE_HEIGHT);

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
    Fields write(FlattenedEntity placed, Vec2 offset) {
        EntityData entity = placed.entity();
        Matrix map = Matrix.of(ImportProperties.at(offset.times(-1))).times(placed.toWorld());
        if (Math.abs(map.xx() * map.yx() + map.xy() * map.yy()) > 1e-6) {
            report.add(entity, "the shear from an unevenly scaled parent is left out");
        }
        Fields form = form(placed, map);
        Set<String> written = FlattenedEntity.isBare(entity) && !form.names().contains("point")
                ? Set.of(ImportProperties.POLYGON, ImportProperties.POLYLINE)
                : Set.of();
        return Fields.of("id", Value.of(properties.number(entity.id())))
                .with("name", Value.of(entity.info().name()))
                .withAll(form)
                .with("visible", Value.of(placed.visible()))
                .withAll(properties.of(entity, "type", written));
    }

    /** A cell of a layer that isn't on the map's grid. The map goes from the tile's middle. */
    Fields ofCell(TilesetTable.Tile tile, Matrix map) {
        // A mirror is read as a flip down, unless a flip across needs less of a turn.
        Transform at = map.toTransform(Transform.IDENTITY.withScale(map.isMirrored() && map.xx() < 0 ? -1 : 1, 1));
        return Fields.of("id", Value.of(properties.newNumber()))
                .withAll(tile(tile, at))
                .with("visible", Value.of(true));
    }

    private Fields form(FlattenedEntity placed, Matrix map) {
        EntityData entity = placed.entity();
        Transform at = map.toTransform(entity.transform());
        if (placed.hasSprite()) {
            Sprite sprite = entity.getOrInitial(Components.SPRITE);
            Animation animation = entity.getOrInitial(AnimationFeature.ANIMATION);
            if (animation.clips().size() > 1
                    || animation.clip().filter(clip -> !clip.loop()).isPresent()) {
                report.add(entity, "only the clip that is playing is kept, as a loop");
            }
            return tile(
                    tilesets.ofSprite(placed),
                    at.withScale(at.scaleX() * (sprite.flipX() ? -1 : 1), at.scaleY() * (sprite.flipY() ? -1 : 1)));
        }
        if (entity.has(Components.TEXT)) {
            return text(entity.getOrInitial(Components.TEXT), at);
        }
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null) {
            if (shape.fill().alpha() > 0) {
                report.add(entity, "a shape's fill is left out");
            }
            boolean round = shape.kind() == Shape.Kind.CIRCLE;
            return box(
                    at, round ? new Vec2(2, 2).times(shape.radius()) : new Vec2(shape.width(), shape.height()), round);
        }
        Collider collider = entity.get(PhysicsFeature.COLLIDER);
        if (collider != null) {
            if (!collider.sensor()) {
                report.add(entity, "a collider keeps only its outline");
            }
            return collider(
                    collider,
                    map.times(Matrix.of(ImportProperties.at(collider.offset()))).toTransform(at));
        }
        return Stream.of(ImportProperties.POLYGON, ImportProperties.POLYLINE)
                .flatMap(name ->
                        pointsIn(entity.info().properties().get(name)).map(points -> path(at, name, points)).stream())
                .findFirst()
                .orElseGet(() -> anchored(at, Vec2.ZERO, Vec2.ZERO).with("point", Value.of(true)));
    }

    /** A negative scale is a flip. */
    private Fields tile(TilesetTable.Tile tile, Transform at) {
        Vec2 size = scaled(tile.size(), at);
        Vec2 offset = scaled(tile.offset(), at);
        Vec2 anchor = projection.usualAnchor();
        int gid = tile.gid() | (at.scaleX() < 0 ? TileCode.FLIP_X : 0) | (at.scaleY() < 0 ? TileCode.FLIP_Y : 0);
        Vec2 corner = new Vec2((anchor.x() - 0.5) * size.x(), (anchor.y() - 0.5) * size.y()).minus(offset);
        return Fields.of("gid", Value.of(Integer.toUnsignedLong(gid))).withAll(anchored(at, corner, size));
    }

    /** The colour's alpha is the layer's opacity. */
    private Fields text(Text text, Transform at) {
        double size = Math.max(1, Math.rint(text.size() * Math.abs(at.scaleY())));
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
        return anchored(at, new Vec2(-box.x() * text.align().ordinal() / 2, -box.y() / 2), box)
                .with("text", style);
    }

    private Fields collider(Collider collider, Transform at) {
        Vec2 size = new Vec2(collider.width(), collider.height());
        return switch (collider.kind()) {
            case RECTANGLE -> box(at, size, false);
            case CIRCLE -> box(at, new Vec2(2, 2).times(collider.radius()), true);
            case CAPSULE -> path(at, "polygon", Outline.capsule(centred(size)));
            case POLYGON -> path(at, "polygon", collider.points());
        };
    }

    /** On an isometric map Tiled lays rectangles and ellipses on the ground, so upright ones go as polygons. */
    private Fields box(Transform at, Vec2 size, boolean round) {
        if (projection.isIsometric()) {
            return path(at, "polygon", round ? Outline.ellipse(centred(size)) : Outlines.corners(centred(size)));
        }
        Vec2 scaled = scaled(size, at);
        return anchored(at, scaled.times(-0.5), scaled).with("ellipse", round ? Value.of(true) : null);
    }

    private Fields path(Transform at, String kind, List<Vec2> points) {
        Matrix map = fromScreen.times(new Matrix(at.scaleX(), 0, 0, at.scaleY(), 0, 0));
        return anchored(at, Vec2.ZERO, Vec2.ZERO)
                .with(kind, Value.Items.of(points.stream().map(map::apply).map(ImportProperties::point)));
    }

    /** The corner is the point that Tiled turns the object about, from the entity and along its turned axes. */
    private Fields anchored(Transform at, Vec2 corner, Vec2 size) {
        Vec2 screen = Matrix.of(at.withScale(1, 1)).apply(corner);
        return ImportProperties.point(fromScreen.apply(screen.minus(projection.origin())))
                .with("width", Value.of(ImportProperties.tidy(size.x())))
                .with("height", Value.of(ImportProperties.tidy(size.y())))
                .with("rotation", Value.of(ImportProperties.tidy(at.rotation())));
    }

    private static Vec2 scaled(Vec2 size, Transform by) {
        return new Vec2(size.x() * Math.abs(by.scaleX()), size.y() * Math.abs(by.scaleY()));
    }

    private static Rect centred(Vec2 size) {
        return Rect.between(size.times(-0.5), size.times(0.5));
    }

    /** Empty unless the value is a list of points. */
    private static Optional<List<Vec2>> pointsIn(@Nullable Value value) {
        List<Vec2> points = new ArrayList<>();
        for (Value item : value instanceof Value.Items list ? list.items() : List.<Value>of()) {
            if (!(item instanceof Fields point
                    && point.get("x") instanceof Value.Num x
                    && point.get("y") instanceof Value.Num y)) {
                return Optional.empty();
            }
            points.add(new Vec2(x.value(), y.value()));
        }
        return points.isEmpty() ? Optional.empty() : Optional.of(points);
    }
}
