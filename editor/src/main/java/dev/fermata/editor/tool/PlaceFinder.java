package dev.fermata.editor.tool;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Hint.Place;
import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.motion.WorldPaths;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the places that an entity has handles for: its path, the path that it follows, and those in its fields. */
final class PlaceFinder {
    /** More places than this would bury the scene, and slow the drawing. */
    private static final int MOST = 200;

    /** How many lists and records deep a place may lie. */
    private static final int DEEPEST = 4;

    /** A number beyond this stands for no limit, and not for a place. */
    private static final double FARTHEST = 1e9;

    /** A field, or a value inside one. */
    private record Part(FieldType type, String label, Place place, Value value, UnaryOperator<Value> inField) {}

    private final ActiveWorld world;
    private final EntityNode entity;
    private final List<PlaceField> found = new ArrayList<>();

    private PlaceFinder(ActiveWorld world, EntityNode entity) {
        this.world = world;
        this.entity = entity;
    }

    static List<PlaceField> of(EntityNode entity, ActiveWorld world) {
        PlaceFinder finder = new PlaceFinder(world, entity);
        Stream.concat(WorldPaths.followedBy(entity, world.editable().world()).stream(), Stream.of(entity))
                .distinct()
                .filter(owner -> owner.has(MotionFeature.PATH))
                .forEach(finder::addPath);
        Schema schema = world.schema();
        for (String part : schema.parts(entity)) {
            boolean script = entity.scripts().find(part).isPresent();
            schema.slots(entity, part).stream()
                    .filter(slot ->
                            slot.saved() && (script || slot.type().hint().place() != Place.AUTO))
                    .forEach(slot -> finder.addField(new Address.OfPart(entity.id(), part).field(slot.name()), slot));
        }
        // A component's empty rectangle, such as a camera's bounds, stands for none.
        finder.found.removeIf(place -> place.value().equals(new PlaceValue.Box(Rect.EMPTY))
                && entity.scripts().find(place.address().owner().part()).isEmpty());
        return finder.found;
    }

    private void addPath(EntityNode owner) {
        PathShape path = owner.getOrInitial(MotionFeature.PATH);
        found.add(new PlaceField(
                owner,
                new Address.OfField(owner.id(), MotionFeature.PATH, "points"),
                "path",
                WorldPaths.toWorld(owner, world.editable().transforms()),
                new PlaceValue.Points(path.points(), path.closed(), path.smooth(), 1),
                UnaryOperator.identity()));
    }

    private void addField(Address.OfField address, Schema.Slot slot) {
        Place place = PlaceGuess.of(slot.type(), Place.WORLD);
        if (place == Place.NONE || !mayHoldPlace(slot.type().type(), 0)) {
            return;
        }
        Value stored = address.read(world.editable().world());
        Value value = stored == null ? slot.initial() : stored;
        try {
            if (value != null) {
                add(
                        address,
                        new Part(
                                slot.type(),
                                slot.name(),
                                place,
                                slot.type().type().check(value),
                                UnaryOperator.identity()));
            }
        } catch (BadValue invalid) {
            // The inspector shows what is wrong with a stored value.
        }
    }

    private void add(Address.OfField address, Part part) {
        ValueType type = part.type().type().core();
        if (part.place() == Place.NONE || found.size() >= MOST) {
            return;
        }
        PlaceValue whole = placeIn(part, type);
        if (whole != null) {
            boolean relative = part.place() == Place.RELATIVE || whole instanceof PlaceValue.Radius;
            Vec2 origin =
                    relative ? world.editable().transforms().toWorld(entity).origin() : Vec2.ZERO;
            UnaryOperator<Value> inField = whole instanceof PlaceValue.Points && part.value() != Value.NONE
                    ? list -> part.inField().apply(ListType.withItems(part.value(), ListType.itemsOf(list)))
                    : part.inField();
            found.add(new PlaceField(
                    entity, address, part.label(), Matrix.of(Transform.at(origin.x(), origin.y())), whole, inField));
        } else if (type instanceof ListType list && part.value() != Value.NONE) {
            addItems(address, part, list);
        } else if (type instanceof RecordType record && part.value() instanceof Fields fields) {
            // A record's radius is around some point of its own, not around the entity.
            record.fields().stream()
                    .filter(member -> !(member.type().core() instanceof NumberType))
                    .forEach(member -> add(
                            address,
                            new Part(
                                    member,
                                    part.label() + "." + member.name(),
                                    PlaceGuess.of(member, part.place()),
                                    fields.getOr(member.name(), Value.NONE),
                                    changed -> part.inField().apply(fields.with(member.name(), changed)))));
        }
    }

    private void addItems(Address.OfField address, Part part, ListType list) {
        List<Value> items = ListType.itemsOf(part.value());
        for (int i = 0; i < Math.min(items.size(), MOST); i++) {
            int index = i;
            add(
                    address,
                    new Part(
                            FieldType.of("item", list.item()),
                            part.label() + "[" + i + "]",
                            part.place(),
                            items.get(i),
                            changed -> {
                                List<Value> all = new ArrayList<>(items);
                                all.set(index, changed);
                                return part.inField().apply(ListType.withItems(part.value(), all));
                            }));
        }
    }

    /** Null unless the part as a whole is one place. */
    private static @Nullable PlaceValue placeIn(Part part, ValueType type) {
        Value value = part.value();
        if (type instanceof ListType list && is(list.item(), Vec2.class)) {
            List<Value> items = value == Value.NONE ? List.of() : ListType.itemsOf(value);
            return items.size() <= PathShape.MAX_POINTS && items.stream().allMatch(PlaceFinder::isInReach)
                    ? new PlaceValue.Points(
                            items.stream().map(PlaceFinder::point).toList(), false, false, 0)
                    : null;
        }
        if (!isInReach(value)) {
            return null;
        }
        if (type instanceof NumberType) {
            return new PlaceValue.Radius(NumberType.of(value), part.type());
        }
        if (is(type, Rect.class)) {
            return new PlaceValue.Box((Rect) requireNonNull(type.toJava(value, null, References.NONE)));
        }
        return is(type, Vec2.class) ? new PlaceValue.Point(point(value), part.place() == Place.RELATIVE) : null;
    }

    /** Whether it is a number, or a record of numbers, that can be drawn. */
    private static boolean isInReach(Value value) {
        return value instanceof Fields fields
                ? fields.names().stream().allMatch(name -> isInReach(fields.getOr(name, Value.NONE)))
                : value instanceof Value.Num number && Math.abs(number.value()) <= FARTHEST;
    }

    /** Spares reading the fields, often large, that hold no points. The depth ends the search in a recursive type. */
    private static boolean mayHoldPlace(ValueType type, int depth) {
        return (depth == 0 && type.core() instanceof NumberType)
                || is(type, Vec2.class)
                || is(type, Rect.class)
                || (depth < DEEPEST && type.core().inner().anyMatch(inner -> mayHoldPlace(inner, depth + 1)));
    }

    private static boolean is(ValueType type, Class<?> record) {
        return type.core() instanceof RecordType described && described.type() == record;
    }

    private static Vec2 point(Value value) {
        Fields fields = AnyType.fieldsOf(value);
        return new Vec2(NumberType.of(fields.getOr("x", Value.of(0))), NumberType.of(fields.getOr("y", Value.of(0))));
    }
}
