package dev.fermata.runtime.game;

import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives scripts the values of free-form properties. */
final class PropertyValues {
    private PropertyValues() {}

    /** Empty unless the property is set and can be read as the type. */
    static <T> Optional<T> get(Fields properties, String name, Class<T> type, RunningGame game) {
        Property property = Property.read(properties.getOr(name, Value.NONE));
        return Optional.ofNullable(toJava(property, type, game))
                .filter(type::isInstance)
                .map(type::cast);
    }

    private static @Nullable Object toJava(Property property, Class<?> type, RunningGame game) {
        Value value = property.value();
        if (type == Color.class && value != Value.NONE && property.kind() == Property.Kind.COLOR) {
            return ColorType.of(value);
        }
        if (type == Entity.class && value instanceof Value.Ref reference) {
            EntityNode node = game.world.find(reference.id());
            return node == null || node.isRoot() ? null : game.entity(node);
        }
        if (type == String.class && value != Value.NONE && property.kind() == Property.Kind.CHOICE) {
            return property.text();
        }
        if (value instanceof Value.Num number) {
            return number.value();
        }
        if (value instanceof Value.Bool flag) {
            return flag.value();
        }
        return value instanceof Value.Str text ? text.value() : null;
    }
}
