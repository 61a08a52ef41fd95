package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Color;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.interchange.convert.SceneDraft;
import dev.fermata.runtime.transform.Matrix;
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

    /** Tiled's for an object layer that has none. */
    private static final Color GREY = Color.of("#a0a0a4");

    private final ConversionReport report;
    private final SceneDraft scene;
    private final Projection projection;
    private final Templates templates;

    ObjectReader(ConversionReport report, SceneDraft scene, Projection projection, Templates templates) {
        this.report = report;
        this.scene = scene;
        this.projection = projection;
        this.templates = templates;
    }

    /** The objects of a layer, in the order in which Tiled draws them. */
    void addAll(Node layer, String parent, LayerAppearance look) {
        record Sorted(EntityData entity, double depth) {}
        boolean byIndex = layer.text("draworder", "topdown").equals("index");
        Color ink = Colors.read(layer, "color").orElse(GREY);
        layer.children("objects").stream()
                .map(object -> new Sorted(
                        object.checked(() -> entity(object, parent, look, ink)),
                        byIndex ? 0 : position(object).y()))
                .sorted(Comparator.comparingDouble(Sorted::depth))
                .map(Sorted::entity)
                .forEachOrdered(scene::addObject);
    }

    private EntityData entity(Node instance, String parent, LayerAppearance above, Color ink) {
        Templates.Whole whole = templates.complete(instance, report);
        Node object = whole.node();
        report.unknown(object, "an object's", KEYS);
        LayerAppearance look = above.faded(object.number("opacity", 1));
        EntityInfo info = SceneDraft.info(
                object.text("name", ""),
                object.flag("visible", true),
                false,
                List.of(whole.type()),
                whole.properties());
        EntityData entity = scene.entity(
                        instance.has("id") ? CustomProperties.objectId(instance.whole("id")) : "object", parent, info)
                .with(
                        Components.TRANSFORM,
                        ImportProperties.at(position(object)).withRotation(object.number("rotation", 0)));
        if (whole.tile().isPresent()) {
            return TileObjects.dress(entity, object, whole.tile().get(), projection, look, report);
        }
        return object.has("text")
                ? TextObjects.dress(entity, object, look, report)
                : ShapeObjects.dress(entity, object, projection, look.fade(ink), report);
    }

    private Vec2 position(Node object) {
        return projection.origin().plus(projection.toScreen().apply(object.point("x", "y")));
    }

    /** Moves an entity along its own axes, as from the corner that Tiled turns it about to its middle. */
    static Transform moved(EntityData entity, Vec2 by) {
        return ImportProperties.at(Matrix.of(entity.transform()).apply(by))
                .withRotation(entity.transform().rotation());
    }
}
