package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives an entity its tile or its shape, and a sensor of its size. */
final class EntityAppearance {
    private final MapNode instance;
    private final MapNode definition;
    private final Vec2 size;
    private final Vec2 pivot;
    private final Vec2 middle;
    private final double opacity;

    private EntityAppearance(MapNode instance, MapNode definition, double opacity) {
        this.instance = instance;
        this.definition = definition;
        this.opacity = opacity;
        size = new Vec2(
                Math.max(1, instance.number("width", definition.number("width", 1))),
                Math.max(1, instance.number("height", definition.number("height", 1))));
        pivot = instance.has("__pivot") ? instance.pair("__pivot") : definition.point("pivotX", "pivotY");
        middle = instance.pair("px").plus(new Vec2((0.5 - pivot.x()) * size.x(), (0.5 - pivot.y()) * size.y()));
    }

    static EntityData addComponents(
            EntityData entity, MapNode instance, double opacity, Definitions definitions, ConversionReport report) {
        EntityAppearance appearance = new EntityAppearance(instance, definitions.entity(instance), opacity);
        MapNode tile = instance.child("__tile").orElse(null);
        if (tile != null) {
            Optional<ImportedImages.ImportedImage> image = definitions.image(tile.integer("tilesetUid"), tile);
            if (image.isPresent()) {
                return appearance.withSprite(entity, Sprite.of(image.get().path()), region(tile), report);
            }
            report.add(tile, "LDtk's built-in icons aren't in the project; an entity with one is a plain shape");
        }
        // Most entities with an icon have a fill and a line that can hardly be seen.
        return tile != null
                ? appearance.withShape(entity, 0.5, 1)
                : appearance.withShape(
                        entity,
                        appearance.definition.number("fillOpacity", 1),
                        appearance.definition.number("lineOpacity", 1));
    }

    private EntityData withShape(EntityData entity, double fill, double line) {
        Color color = Color.of(instance.text("__smartColor", definition.text("color", "#ffffff")));
        boolean round = definition.text("renderMode", "").equals("Ellipse");

        Shape shape = (round ? Shape.circle(size.x() / 2) : Shape.rectangle(size.x(), size.y()))
                .withFill(faded(color, definition.flag("hollow", false) ? 0 : fill))
                .withStroke(faded(color, line), 1);
        Vec2 scale = new Vec2(1, round ? size.y() / size.x() : 1);
        return placed(entity, middle, scale).with(Components.SHAPE, shape);
    }

    private EntityData withSprite(EntityData entity, Sprite sprite, Rect tile, ConversionReport report) {
        Vec2 stretch = new Vec2(size.x() / tile.width(), size.y() / tile.height());
        String mode = definition.text("tileRenderMode", "Stretch");
        Vec2 scale = switch (mode) {
            case "Stretch" -> stretch;
            case "FitInside" -> new Vec2(1, 1).times(Math.min(stretch.x(), stretch.y()));
            case "Cover" -> new Vec2(1, 1).times(Math.max(stretch.x(), stretch.y()));
            case "FullSizeCropped", "FullSizeUncropped" -> new Vec2(1, 1);
            default -> {
                if (!stretch.equals(new Vec2(1, 1))) {
                    report.add(instance, "an entity's tile in the mode " + mode + " is stretched instead");
                }
                yield stretch;
            }
        };
        Rect region = mode.equals("FullSizeUncropped") ? tile : cropped(tile, scale);
        return placed(entity, instance.pair("px"), scale)
                .with(
                        Components.SPRITE,
                        sprite.withRegion(region)
                                .withPivot(pivot)
                                .withTint(faded(Color.WHITE, definition.number("tileOpacity", 1))));
    }

    /** The part around the pivot that fits into the entity at this scale. */
    private Rect cropped(Rect tile, Vec2 scale) {
        double width = Math.max(1, Math.min(tile.width(), Math.rint(size.x() / scale.x())));
        double height = Math.max(1, Math.min(tile.height(), Math.rint(size.y() / scale.y())));
        return new Rect(
                tile.x() + Math.floor((tile.width() - width) * pivot.x()),
                tile.y() + Math.floor((tile.height() - height) * pivot.y()),
                width,
                height);
    }

    /** Places the entity and adds a sensor that covers its box, whatever the position and scale of its sprite. */
    private EntityData placed(EntityData entity, Vec2 at, Vec2 scale) {
        Vec2 offset = middle.minus(at);
        Collider sensor = Collider.rectangle(
                        Math.max(SceneBuilder.MIN_SIZE, size.x() / scale.x()),
                        Math.max(SceneBuilder.MIN_SIZE, size.y() / scale.y()))
                .withOffset(new Vec2(
                        Coordinates.denoise(offset.x() / scale.x()), Coordinates.denoise(offset.y() / scale.y())))
                .withSensor(true);
        return entity.with(Components.TRANSFORM, Coordinates.at(at).withScale(scale.x(), scale.y()))
                .with(PhysicsFeature.COLLIDER, sensor);
    }

    private Color faded(Color color, double factor) {
        return color.withAlpha((int) Math.round(255 * opacity * Math.max(0, Math.min(factor, 1))));
    }

    /** The tile's rectangle in its image. Before LDtk 1.0 it was a list. */
    private static Rect region(MapNode tile) {
        List<Double> box = tile.has("srcRect")
                ? tile.numbers("srcRect", 4)
                : Stream.of("x", "y", "w", "h").map(tile::number).toList();
        return new Rect(box.get(0), box.get(1), Math.max(1, box.get(2)), Math.max(1, box.get(3)));
    }
}
