package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns an entity's point fields into entities beside it: a path for a list of points, and a marker for a single one. */
final class PointFields {
    private PointFields() {}

    /**
     * Returns the owner, in which each such property now refers to its new entity, and then those entities.
     *
     * @param owner in its place, with the properties that {@link FieldReader} has read
     */
    static List<EntityData> split(EntityData owner, MapNode instance, MapNode definition, SceneBuilder scene) {
        EntityInfo info = owner.info();
        Fields properties = info.properties();
        List<EntityData> all = new ArrayList<>();
        for (MapNode field : instance.children("fieldInstances")) {
            String name = field.text("__identifier");
            List<Vec2> points = pointsIn(properties.getOr(name, Value.NONE));
            if (!field.text("__type", "").matches("Point|Array<Point>")
                    || points.isEmpty()
                    || points.size() >= PathShape.MAX_POINTS) {
                continue;
            }
            EntityData made = scene.entity(
                    owner.id() + "-" + name, owner.treePosition().parent(), EntityInfo.named(info.name() + " " + name));
            String display = displayOf(name, definition);
            boolean fromOwner = display.startsWith("PointPath");
            Vec2 first = fromOwner ? owner.transform().position() : points.get(0);
            made = made.with(Components.TRANSFORM, Coordinates.at(first));
            if (fromOwner || field.text("__type").startsWith("Array")) {
                List<Vec2> relative = Stream.concat(fromOwner ? Stream.of(first) : Stream.empty(), points.stream())
                        .map(point -> Coordinates.denoise(point.minus(first)))
                        .toList();
                made = made.with(
                        MotionFeature.PATH, PathShape.polyline(relative).withClosed(display.equals("PointPathLoop")));
            }
            all.add(made);
            properties = properties.with(name, new Value.Ref(made.id()));
        }
        all.add(
                0,
                owner.with(
                        Components.INFO,
                        SceneBuilder.info(info.name(), info.visible(), false, info.tags(), properties)));
        return all;
    }

    /** How LDtk draws the field. It draws a path from the entity itself. */
    private static String displayOf(String name, MapNode definition) {
        return definition.children("fieldDefs").stream()
                .filter(field -> field.text("identifier", "").equals(name))
                .findFirst()
                .map(field -> field.text("editorDisplayMode", ""))
                .orElse("");
    }

    private static List<Vec2> pointsIn(Value value) {
        List<Value> items = value instanceof Value.Items list ? list.items() : List.of(value);
        return items.stream()
                .flatMap(item -> Coordinates.pointOf(item).stream())
                .toList();
    }
}
