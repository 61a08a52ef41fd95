package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Collider;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts a tile object to a sprite, with its tile's animation and collision. */
final class TileObjects {
    private TileObjects() {}

    /** The given entity must be at the object's anchor. */
    static ConvertedObject convert(
            EntityData entity,
            MapNode object,
            GidTable.Tile tile,
            Projection projection,
            LayerAppearance appearance,
            ConversionReport report) {
        Tileset tileset = tile.source().tileset();
        TileInfo info = tile.info();
        Sprite sprite = tile.sprite();
        Rect region = sprite.region();
        Vec2 given = object.point("width", "height");
        Vec2 size = new Vec2(given.x() == 0 ? region.width() : given.x(), given.y() == 0 ? region.height() : given.y());
        Vec2 scale = new Vec2(size.x() / region.width(), size.y() / region.height());
        Vec2 anchor = tile.source().anchor().orElse(projection.defaultAnchor());
        Vec2 middle = new Vec2(
                (0.5 - anchor.x()) * size.x() + tileset.offset().x() * scale.x(),
                (0.5 - anchor.y()) * size.y() + tileset.offset().y() * scale.y());

        boolean flipX = (tile.flags() & TileCode.FLIP_X) != 0;
        boolean flipY = (tile.flags() & TileCode.FLIP_Y) != 0;
        boolean transposed = (tile.flags() & TileCode.TRANSPOSE) != 0;
        double rotation = 0;
        if (projection.grid().layout() == TileLayer.Layout.HEXAGONAL) {
            rotation = (transposed ? 60 : 0) + ((tile.flags() & TileCode.TURN_120) != 0 ? 120 : 0);
        } else if (transposed) {
            // The tile lies on its side, with its bottom left corner where it was.
            rotation = 90;
            middle = middle.plus(new Vec2(1, 1).times((size.y() - size.x()) / 2));
        }
        sprite = rotation == 90 ? sprite.withFlip(flipY, !flipX) : sprite.withFlip(flipX, flipY);
        List<Collider> colliders = colliders(info, sprite, object, report);
        Transform placed = ObjectReader.moved(entity, middle);
        EntityData converted = entity.with(
                        Components.TRANSFORM,
                        placed.withRotation(placed.rotation() + rotation).withScale(scale.x(), scale.y()))
                .with(Components.SPRITE, sprite.withTint(appearance.imageTint()))
                .with(
                        AnimationFeature.ANIMATION,
                        info.frames().isEmpty() ? null : animation(tileset, info, object, report))
                .with(PhysicsFeature.COLLIDER, colliders.isEmpty() ? null : colliders.get(0));
        return new ConvertedObject(converted, colliders.stream().skip(1).toList());
    }

    private static @Nullable Animation animation(
            Tileset tileset, TileInfo info, MapNode object, ConversionReport report) {
        String image = tileset.sprite(info.id()).image();
        if (!info.frames().stream()
                .allMatch(frame -> tileset.sprite(frame.tile()).image().equals(image))) {
            report.add(object, "a tile object whose frames are separate images isn't animated");
            return null;
        }
        List<Rect> frames = info.frames().stream()
                .map(frame -> tileset.sprite(frame.tile()).region())
                .toList();
        List<Double> durations = info.frames().stream()
                .map(frame -> Math.max(1, Math.round(frame.seconds() * 1000)) / 1000.0)
                .toList();
        Clip clip = Clip.of("tile", frames);
        return Animation.of(List.of(
                Set.copyOf(durations).size() == 1
                        ? clip.withRate(Math.max(SceneBuilder.MIN_SIZE, 1 / durations.get(0)))
                        : clip.withDurations(durations)));
    }

    private static List<Collider> colliders(TileInfo info, Sprite sprite, MapNode object, ConversionReport report) {
        Rect region = sprite.region();
        UnaryOperator<Vec2> centred = point -> new Vec2(
                Coordinates.denoise((point.x() - region.width() / 2) * (sprite.flipX() ? -1 : 1)),
                Coordinates.denoise((point.y() - region.height() / 2) * (sprite.flipY() ? -1 : 1)));
        List<Collider> colliders = new ArrayList<>();
        for (boolean open : List.of(false, true)) {
            for (List<Vec2> points : open ? info.polylines() : info.polygons()) {
                OutlineColliders.of(points.stream().map(centred).toList(), open, object, report)
                        .map(collider -> collider.withOneWay(info.collision() == TileInfo.Collision.ONE_WAY)
                                .withCompound(true))
                        .ifPresent(colliders::add);
            }
        }
        return colliders;
    }
}
