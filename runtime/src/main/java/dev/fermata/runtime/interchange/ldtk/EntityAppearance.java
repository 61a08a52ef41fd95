package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.interchange.convert.SceneDraft;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives an entity its tile or its shape, and a sensor of its size. */
final class EntityAppearance {
    private final Node instance;
    private final Node definition;
    private final Vec2 size;
    private final Vec2 pivot;
    private final Vec2 middle;
    private final double opacity;

    private EntityAppearance(Node instance, Node definition, double opacity) {
        this.instance = instance;
        this.definition = definition;
        this.opacity = opacity;
        size = new Vec2(
                Math.max(1, instance.number("width", definition.number("width", 1))),
                Math.max(1, instance.number("height", definition.number("height", 1))));
        pivot = instance.has("__pivot") ? instance.pair("__pivot") : definition.point("pivotX", "pivotY");
        middle = middleOf(size);
    }

    static EntityData dress(
            EntityData entity, Node instance, double opacity, Definitions definitions, ConversionReport report) {
        EntityAppearance look = new EntityAppearance(instance, definitions.entity(instance), opacity);
        Node tile = instance.child("__tile").orElse(null);
        if (tile != null) {
            Optional<ImportedImages.Picture> picture = definitions.picture(tile.whole("tilesetUid"), tile);
            if (picture.isPresent()) {
                return look.withSprite(entity, Sprite.of(picture.get().path()), region(tile), report);
            }
            report.add(tile, "LDtk's built-in icons aren't in the project; an entity with one is a plain shape");
        }
        // Most entities with an icon have a fill and a line that can hardly be seen.
        return tile != null
                ? look.withShape(entity, 0.5, 1)
                : look.withShape(
                        entity, look.definition.number("fillOpacity", 1), look.definition.number("lineOpacity", 1));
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
        return placed(entity, middleOf(new Vec2(region.width() * scale.x(), region.height() * scale.y())), scale)
                .with(
                        Components.SPRITE,
                        sprite.withRegion(region).withTint(faded(Color.WHITE, definition.number("tileOpacity", 1))));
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

    /** The sensor covers the entity's box, wherever its picture is and however that is scaled. */
    private EntityData placed(EntityData entity, Vec2 at, Vec2 scale) {
        Vec2 away = middle.minus(at);
        Collider sensor = Collider.rectangle(
                        Math.max(SceneDraft.LEAST, size.x() / scale.x()),
                        Math.max(SceneDraft.LEAST, size.y() / scale.y()))
                .withOffset(new Vec2(
                        ImportProperties.tidy(away.x() / scale.x()), ImportProperties.tidy(away.y() / scale.y())))
                .withSensor(true);
        return entity.with(Components.TRANSFORM, ImportProperties.at(at).withScale(scale.x(), scale.y()))
                .with(PhysicsFeature.COLLIDER, sensor);
    }

    /** Of a box that hangs on the entity's pivot. */
    private Vec2 middleOf(Vec2 box) {
        return instance.pair("px").plus(new Vec2((0.5 - pivot.x()) * box.x(), (0.5 - pivot.y()) * box.y()));
    }

    private Color faded(Color color, double share) {
        return color.withAlpha((int) Math.round(255 * opacity * Math.max(0, Math.min(share, 1))));
    }

    /** Before LDtk 1.0 it was a list. */
    private static Rect region(Node tile) {
        List<Double> box = tile.has("srcRect")
                ? tile.numbers("srcRect", 4)
                : Stream.of("x", "y", "w", "h").map(tile::number).toList();
        return new Rect(box.get(0), box.get(1), Math.max(1, box.get(2)), Math.max(1, box.get(3)));
    }
}
