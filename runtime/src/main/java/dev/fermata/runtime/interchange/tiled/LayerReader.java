package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import java.util.List;
import java.util.Set;

/** Makes an entity of each layer, with a group's layers and an object layer's objects as its children. */
final class LayerReader {
    private static final Set<String> KEYS = KnownKeys.of(
            "type id name class x y width height opacity visible locked tintcolor offsetx offsety parallaxx parallaxy",
            "properties propertytypes mode encoding compression data chunks startx starty color draworder objects",
            "layers image imagewidth imageheight transparentcolor format repeatx repeaty");

    private final ImportJob job;
    private final SceneBuilder scene;
    private final Projection projection;
    private final CellReader cells;
    private final ObjectReader objects;
    private final CustomProperties custom;

    LayerReader(
            ImportJob job,
            SceneBuilder scene,
            Projection projection,
            CellReader cells,
            ObjectReader objects,
            CustomProperties custom) {
        this.custom = custom;
        this.job = job;
        this.scene = scene;
        this.projection = projection;
        this.cells = cells;
        this.objects = objects;
    }

    /** Adds the layers of a map or a group. */
    void addAll(MapNode owner, String parent, LayerAppearance inherited) {
        for (MapNode layer : owner.children("layers")) {
            layer.checked(() -> add(layer, parent, inherited.combinedWith(layer)));
        }
    }

    private String add(MapNode layer, String parent, LayerAppearance appearance) {
        job.report().reportUnknownKeys(layer, "a layer's", KEYS);
        job.report().reportNonDefault(layer, "a layer's", "mode", "normal");
        String type = layer.text("type");
        Vec2 offset = layer.point("offsetx", "offsety");
        EntityData entity = scene.entity(
                        layer.has("id") ? "layer-" + layer.integer("id") : "layer", parent, info(layer, type))
                .with(Components.TRANSFORM, Coordinates.at(offset))
                .with(
                        ViewFeature.PARALLAX,
                        type.equals("group")
                                ? null
                                : SceneBuilder.parallax(appearance.parallax(), layer, job.report()));
        switch (type) {
            case "tilelayer" ->
                scene.add(entity.with(Components.TRANSFORM, Coordinates.at(offset.plus(projection.origin())))
                        .with(
                                Components.TILES,
                                cells.read(layer).build(projection.grid(), appearance.opacity(), appearance.tint())));
            case "objectgroup" -> objects.addAll(layer, scene.add(entity), appearance);
            case "imagelayer" -> scene.add(withImage(entity, layer, appearance));
            case "group" -> addAll(layer, scene.add(entity), appearance);
            default -> job.report().add(layer, "a layer of the type \"" + type + "\" is left out");
        }
        return entity.id();
    }

    private EntityInfo info(MapNode layer, String type) {
        return SceneBuilder.info(
                layer.text("name", ""),
                layer.flag("visible", true),
                layer.flag("locked", false),
                List.of(type.equals("tilelayer") ? "" : ImportProperties.LAYER, layer.text("class", "")),
                custom.read(layer));
    }

    private EntityData withImage(EntityData entity, MapNode layer, LayerAppearance appearance) {
        if (layer.text("image", "").isEmpty()) {
            return entity;
        }
        ImportedImages.ImportedImage image =
                job.images().importImage(layer, "image", TiledColors.read(layer, "transparentcolor"));
        Vec2 size = image.size().orElse(layer.point("imagewidth", "imageheight"));
        // Before Tiled 0.15, x and y were the offset.
        Vec2 corner = entity.transform().position().plus(layer.point("x", "y"));
        Repeat repeat = Repeat.along(layer.flag("repeatx", false), layer.flag("repeaty", false));
        return entity.with(Components.TRANSFORM, Coordinates.at(corner.plus(size.times(0.5))))
                .with(ViewFeature.REPEAT, repeat.x() || repeat.y() ? repeat : null)
                .with(
                        Components.SPRITE,
                        Sprite.of(image.path()).withRegion(image.region()).withTint(appearance.imageTint()));
    }
}
