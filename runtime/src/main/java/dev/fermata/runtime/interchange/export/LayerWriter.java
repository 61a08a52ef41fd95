package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arranges a scene as layers. Offsets, parallax and tints are on the innermost layers, and groups have none. */
final class LayerWriter {
    private final TileLayerWriter tiles;
    private final ObjectWriter objects;
    private final ImageLinks images;
    private final PropertyWriter properties;
    private int lastId;

    LayerWriter(TileLayerWriter tiles, ObjectWriter objects, ImageLinks images, PropertyWriter properties) {
        this.tiles = tiles;
        this.objects = objects;
        this.images = images;
        this.properties = properties;
    }

    static Fields objectGroup(List<Value> objects) {
        return Fields.of("type", Value.of("objectgroup"))
                .with("draworder", Value.of("index"))
                .with("objects", new Value.Items(objects));
    }

    Value write(List<FlattenedEntity> inDrawOrder) {
        return layers(runs(LayerGroup.of(inDrawOrder)));
    }

    int nextId() {
        return lastId + 1;
    }

    private Value layers(List<List<LayerGroup>> runs) {
        List<Value> layers = new ArrayList<>();
        for (List<LayerGroup> run : runs) {
            FlattenedEntity first = run.get(0).flattened();
            layers.add(
                    switch (first.role()) {
                        case FOLDER -> folder(run.get(0));
                        case TILES -> tileLayer(first);
                        case IMAGE -> imageLayer(first);
                        case OBJECT -> named("Objects", true).withAll(objectLayer(run, Vec2.ZERO, first.parallax()));
                    });
        }
        return new Value.Items(layers);
    }

    /**
     * Splits a group into runs, one for each layer to write. Neighbouring objects share a run if their tint and
     * parallax agree.
     */
    private static List<List<LayerGroup>> runs(LayerGroup folder) {
        List<List<LayerGroup>> runs = new ArrayList<>();
        FlattenedEntity previous = null;
        Color tint = null;
        for (LayerGroup each : folder.content()) {
            FlattenedEntity flattened = each.flattened();
            Color own = flattened.tint();
            if (previous == null
                    || previous.role() != FlattenedEntity.Role.OBJECT
                    || flattened.role() != FlattenedEntity.Role.OBJECT
                    || !previous.parallax().equals(flattened.parallax())
                    || (own != null && tint != null && !own.equals(tint))) {
                runs.add(new ArrayList<>());
                tint = null;
            }
            runs.get(runs.size() - 1).add(each);
            previous = flattened;
            tint = own == null ? tint : own;
        }
        return runs;
    }

    private Fields folder(LayerGroup folder) {
        FlattenedEntity self = folder.flattened();
        List<List<LayerGroup>> runs = runs(folder);
        Fields commonFields = commonFields(self, Set.of());
        if (runs.isEmpty()) {
            return commonFields.withAll(objectLayer(List.of(), self.toWorld().origin(), self.parallax()));
        }
        FlattenedEntity first = runs.get(0).get(0).flattened();
        return runs.size() == 1 && first.role() == FlattenedEntity.Role.OBJECT
                ? commonFields.withAll(objectLayer(runs.get(0), self.toWorld().origin(), first.parallax()))
                : commonFields.with("type", Value.of("group")).with("layers", layers(runs));
    }

    private Fields objectLayer(List<LayerGroup> run, Vec2 offset, Vec2 parallax) {
        List<FlattenedEntity> members = run.stream().map(LayerGroup::flattened).toList();
        Optional<Color> strokeColor = members.stream()
                .map(each -> each.entity().getOrInitial(Components.SHAPE).stroke())
                .filter(stroke -> stroke.alpha() > 0)
                .findFirst();
        Color tint = members.stream()
                .flatMap(each -> Stream.ofNullable(each.tint()))
                .findFirst()
                .orElse(Color.WHITE.withAlpha(strokeColor.map(Color::alpha).orElse(255)));
        return appearance(offset, parallax, 1, tint)
                .with(
                        "color",
                        strokeColor
                                .map(stroke -> PropertyWriter.color(stroke.withAlpha(255)))
                                .orElse(null))
                .withAll(objectGroup(members.stream()
                        .<Value>map(each -> objects.write(each, offset))
                        .toList()));
    }

    private Fields tileLayer(FlattenedEntity flattened) {
        TileLayer layer = flattened.entity().getOrInitial(Components.TILES);
        return commonFields(flattened, Set.of())
                .withAll(appearance(tiles.offset(flattened), flattened.parallax(), layer.opacity(), layer.tint()))
                .withAll(tiles.write(flattened));
    }

    private Fields imageLayer(FlattenedEntity flattened) {
        Sprite sprite = flattened.entity().getOrInitial(Components.SPRITE);
        Fields own = flattened.entity().info().properties();
        Repeat repeat = Optional.ofNullable(flattened.entity().get(ViewFeature.REPEAT))
                .orElse(Repeat.along(
                        Value.of(true).equals(own.get(ImportProperties.REPEAT_X)),
                        Value.of(true).equals(own.get(ImportProperties.REPEAT_Y))));
        Rect region = images.region(sprite);
        Vec2 corner = flattened
                .toWorld()
                .origin()
                .minus(new Vec2(
                        region.width() * sprite.pivot().x(),
                        region.height() * sprite.pivot().y()));
        return commonFields(flattened, Set.of(ImportProperties.REPEAT_X, ImportProperties.REPEAT_Y))
                .withAll(appearance(corner, flattened.parallax(), 1, sprite.tint()))
                .with("type", Value.of("imagelayer"))
                .with("repeatx", repeat.x() ? Value.of(true) : null)
                .with("repeaty", repeat.y() ? Value.of(true) : null)
                .withAll(images.link(sprite.image(), region));
    }

    private Fields commonFields(FlattenedEntity flattened, Set<String> written) {
        String name = flattened.entity().info().name();
        return named(name.isEmpty() ? flattened.entity().label() : name, flattened.visible())
                .with("locked", flattened.entity().info().locked() ? Value.of(true) : null)
                .withAll(properties.of(flattened.entity(), "class", written));
    }

    private Fields named(String name, boolean visible) {
        return Fields.of("id", Value.of(++lastId))
                .with("name", Value.of(name))
                .withAll(Coordinates.point(Vec2.ZERO))
                .with("visible", Value.of(visible))
                .with("opacity", Value.of(1));
    }

    /** The tint's alpha goes into the opacity, which every reader knows. */
    private static Fields appearance(Vec2 offset, Vec2 parallax, double opacity, Color tint) {
        Color solid = tint.withAlpha(255);
        // Both offsets are written or neither, since Tiled ignores an image layer's offsety without an offsetx.
        boolean moved = Coordinates.denoise(offset.length()) != 0;
        return Fields.of("opacity", Value.of(Coordinates.denoise(opacity * tint.alpha() / 255)))
                .with("tintcolor", solid.equals(Color.WHITE) ? null : PropertyWriter.color(solid))
                .with("offsetx", moved ? Value.of(Coordinates.denoise(offset.x())) : null)
                .with("offsety", moved ? Value.of(Coordinates.denoise(offset.y())) : null)
                .with("parallaxx", factor(parallax.x()))
                .with("parallaxy", factor(parallax.y()));
    }

    private static @Nullable Value factor(double parallax) {
        return Coordinates.denoise(parallax) == 1 ? null : Value.of(Coordinates.denoise(parallax));
    }
}
