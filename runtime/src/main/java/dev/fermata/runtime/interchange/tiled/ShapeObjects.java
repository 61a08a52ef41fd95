package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.api.Color;
import dev.fermata.api.Shape;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import java.util.List;

/** Converts Tiled's shape objects. Their colliders are sensors, since Tiled doesn't say which shapes are walls. */
final class ShapeObjects {
    private ShapeObjects() {}

    /** The given entity must be at the object's position, which for a rectangle is its top left corner. */
    static EntityData addComponents(
            EntityData entity, MapNode object, Projection projection, Color strokeColor, ConversionReport report) {
        ObjectOutline outline = ObjectOutline.of(object);
        if (outline.kind() == ObjectOutline.Kind.POINT) {
            return entity;
        }
        if (projection.isIsometric()
                || outline.kind() == ObjectOutline.Kind.POLYGON
                || outline.kind() == ObjectOutline.Kind.POLYLINE) {
            return withPoints(entity, object, outline, outline.transformedPoints(projection.toScreen()), report);
        }
        double width = outline.size().x();
        double height = outline.size().y();
        Transform middle = ObjectReader.moved(entity, outline.size().times(0.5));
        EntityData centred = entity.with(Components.TRANSFORM, middle);
        if (outline.kind() == ObjectOutline.Kind.CAPSULE) {
            return sensor(centred, Collider.capsule(width, height));
        }
        if (outline.kind() == ObjectOutline.Kind.RECTANGLE) {
            return sensor(
                    withOutline(centred, Shape.rectangle(width, height), strokeColor),
                    Collider.rectangle(width, height));
        }
        Collider round = width == height ? Collider.circle(width / 2) : ObjectOutline.scalableCircle(width / 2);
        EntityData scaled = centred.with(Components.TRANSFORM, middle.withScale(1, height / width));
        return sensor(withOutline(scaled, Shape.circle(width / 2), strokeColor), round);
    }

    private static EntityData withPoints(
            EntityData entity, MapNode object, ObjectOutline outline, List<Vec2> points, ConversionReport report) {
        boolean open = outline.kind() == ObjectOutline.Kind.POLYLINE;
        EntityData outlined = OutlineColliders.of(points, open, object, report)
                .map(collider -> sensor(entity, collider))
                .orElse(entity);
        if (!points.isEmpty() && points.size() <= PathShape.MAX_POINTS) {
            return outlined.with(MotionFeature.PATH, PathShape.polyline(points).withClosed(!open));
        }
        String name = open ? ImportProperties.POLYLINE : ImportProperties.POLYGON;
        report.add(
                object,
                "a path has 1 to " + PathShape.MAX_POINTS + " points, so these are in the property \"" + name + "\"");
        EntityInfo info = entity.info();
        Fields properties = CustomProperties.merged(
                Fields.of(name, Value.Items.of(points.stream().map(Coordinates::point))), info.properties());
        return outlined.with(
                Components.INFO, SceneBuilder.info(info.name(), info.visible(), false, info.tags(), properties));
    }

    private static EntityData withOutline(EntityData entity, Shape shape, Color strokeColor) {
        return entity.with(Components.SHAPE, shape.withFill(Color.CLEAR).withStroke(strokeColor, 1));
    }

    private static EntityData sensor(EntityData entity, Collider collider) {
        return entity.with(PhysicsFeature.COLLIDER, collider.withSensor(true));
    }
}
