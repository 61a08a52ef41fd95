package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Shape;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.interchange.convert.SceneDraft;
import dev.fermata.runtime.physics.Colliders;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import java.util.List;
import java.util.Optional;

/** Gives a shape its outline. It is a sensor, since Tiled doesn't say whether a shape is a wall or a trigger. */
final class ShapeObjects {
    /** A collider's limit. */
    private static final int MOST_CORNERS = 64;

    private ShapeObjects() {}

    /** The entity comes at the object's position, which is a rectangle's top left corner. */
    static EntityData dress(EntityData entity, Node object, Projection projection, Color ink, ConversionReport report) {
        Outline outline = Outline.of(object);
        if (outline.kind() == Outline.Kind.POINT) {
            return entity;
        }
        if (projection.isIsometric()
                || outline.kind() == Outline.Kind.POLYGON
                || outline.kind() == Outline.Kind.POLYLINE) {
            return withPoints(entity, object, outline, outline.through(projection.toScreen()), report);
        }
        double width = outline.size().x();
        double height = outline.size().y();
        Transform middle = ObjectReader.moved(entity, outline.size().times(0.5));
        EntityData centred = entity.with(Components.TRANSFORM, middle);
        if (outline.kind() == Outline.Kind.CAPSULE) {
            return sensor(centred, Collider.capsule(width, height));
        }
        if (outline.kind() == Outline.Kind.RECTANGLE) {
            return sensor(drawn(centred, Shape.rectangle(width, height), ink), Collider.rectangle(width, height));
        }
        Collider round = width == height ? Collider.circle(width / 2) : Outline.squeezable(width / 2);
        EntityData squeezed = centred.with(Components.TRANSFORM, middle.withScale(1, height / width));
        return sensor(drawn(squeezed, Shape.circle(width / 2), ink), round);
    }

    /** Empty unless a collider can have just this outline. */
    static Optional<Collider> polygon(List<Vec2> points) {
        return points.size() < 3 || points.size() > MOST_CORNERS
                ? Optional.empty()
                : Optional.of(Collider.polygon(points))
                        .filter(collider -> Colliders.flaw(collider).isEmpty());
    }

    private static EntityData withPoints(
            EntityData entity, Node object, Outline outline, List<Vec2> points, ConversionReport report) {
        boolean open = outline.kind() == Outline.Kind.POLYLINE;
        Optional<Collider> collider = open ? Optional.empty() : polygon(points);
        if (collider.isPresent()) {
            return sensor(entity, collider.get());
        }
        String name = open ? ImportProperties.POLYLINE : ImportProperties.POLYGON;
        report.add(
                object,
                (open ? "a polyline" : "a polygon that is concave or has over " + MOST_CORNERS + " corners")
                        + " has no collider; its points are in the property \"" + name + "\"");
        EntityInfo info = entity.info();
        Fields properties = CustomProperties.merged(
                Fields.of(name, Value.Items.of(points.stream().map(ImportProperties::point))), info.properties());
        return entity.with(
                Components.INFO, SceneDraft.info(info.name(), info.visible(), false, info.tags(), properties));
    }

    private static EntityData drawn(EntityData entity, Shape shape, Color ink) {
        return entity.with(Components.SHAPE, shape.withFill(Color.CLEAR).withStroke(ink, 1));
    }

    private static EntityData sensor(EntityData entity, Collider collider) {
        return entity.with(PhysicsFeature.COLLIDER, collider.withSensor(true));
    }
}
