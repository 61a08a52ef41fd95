package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Makes an entity of each object. */
final class ObjectReader {
    private static final Set<String> KEYS = KnownKeys.of(
            "id name type class x y width height rotation opacity gid visible template properties propertytypes",
            "text point ellipse capsule polygon polyline");

    /** Tiled's colour for an object layer that has none. */
    private static final Color GREY = Color.of("#a0a0a4");

    private final ConversionReport report;
    private final SceneBuilder scene;
    private final Projection projection;
    private final Templates templates;

    ObjectReader(ConversionReport report, SceneBuilder scene, Projection projection, Templates templates) {
        this.report = report;
        this.scene = scene;
        this.projection = projection;
        this.templates = templates;
    }

    /** Adds the objects of a layer, in the order in which Tiled draws them. */
    void addAll(MapNode layer, String parent, LayerAppearance appearance) {
        record Sorted(ConvertedObject object, double depth) {}
        boolean byIndex = layer.text("draworder", "topdown").equals("index");
        Color strokeColor = TiledColors.read(layer, "color").orElse(GREY);
        layer.children("objects").stream()
                .map(object -> new Sorted(
                        object.checked(() -> convert(object, parent, appearance, strokeColor)),
                        byIndex ? 0 : position(object).y()))
                .sorted(Comparator.comparingDouble(Sorted::depth))
                .forEachOrdered(each -> add(each.object()));
    }

    private void add(ConvertedObject converted) {
        EntityData object = converted.entity();
        List<Collider> parts = converted.moreColliders();
        scene.addObject(object);
        for (int i = 0; i < parts.size(); i++) {
            EntityInfo info = SceneBuilder.info("Collider " + (i + 2), true, false, List.of(), Fields.EMPTY);
            scene.add(scene.entity(object.id() + "-collider-" + (i + 2), object.id(), info)
                    .with(PhysicsFeature.COLLIDER, parts.get(i)));
        }
    }

    private ConvertedObject convert(MapNode instance, String parent, LayerAppearance inherited, Color strokeColor) {
        Templates.ResolvedObject resolved = templates.resolve(instance, report);
        MapNode object = resolved.node();
        report.reportUnknownKeys(object, "an object's", KEYS);
        LayerAppearance appearance = inherited.faded(object.number("opacity", 1));
        EntityInfo info = SceneBuilder.info(
                object.text("name", ""),
                object.flag("visible", true),
                false,
                List.of(resolved.type()),
                resolved.properties());
        EntityData entity = scene.entity(
                        instance.has("id") ? CustomProperties.objectId(instance.integer("id")) : "object", parent, info)
                .with(
                        Components.TRANSFORM,
                        Coordinates.at(position(object)).withRotation(object.number("rotation", 0)));
        if (resolved.tile().isPresent()) {
            return TileObjects.convert(entity, object, resolved.tile().get(), projection, appearance, report);
        }
        return new ConvertedObject(
                object.has("text")
                        ? TextObjects.addComponents(entity, object, appearance, report)
                        : ShapeObjects.addComponents(entity, object, projection, appearance.fade(strokeColor), report),
                List.of());
    }

    private Vec2 position(MapNode object) {
        return projection.origin().plus(projection.toScreen().apply(object.point("x", "y")));
    }

    /** Moves an entity along its own axes, for example from the corner that Tiled rotates it about to its centre. */
    static Transform moved(EntityData entity, Vec2 by) {
        return Coordinates.at(Matrix.of(entity.transform()).apply(by))
                .withRotation(entity.transform().rotation());
    }
}
