package dev.fermata.runtime.value;

import dev.fermata.api.Entity;
import dev.fermata.api.GameTimer;
import org.jspecify.annotations.Nullable;

/** An entity, a script or a timer, which the running game resolves; or an entity's bare id, as a string. */
public record ReferenceType(Class<?> type) implements ValueType {
    /** The key of the entity in a reference to one of several scripts of the same class. */
    public static final String ENTITY = "entity";

    /** Whether any entity will do, and not only one with a certain script. */
    public boolean takesAnyEntity() {
        return type == Entity.class || type == String.class;
    }

    /** Whether the user can set it by choosing an entity. */
    public boolean namesEntity() {
        return type != GameTimer.class;
    }

    @Override
    public Value check(Value value) {
        if (namesEntity()
                && type != String.class
                && value instanceof Fields fields
                && fields.get(ENTITY) instanceof Value.Str id) {
            return fields.with(ENTITY, new Value.Ref(id.value()));
        }
        if (value == Value.NONE
                || (value instanceof Fields && type != String.class)
                || (namesEntity() && value instanceof Value.Ref)) {
            return value;
        }
        if (namesEntity() && value instanceof Value.Str id) {
            return id.value().isEmpty() ? Value.NONE : new Value.Ref(id.value());
        }
        throw BadValue.expected(namesEntity() ? "an entity" : "a timer", value);
    }

    @Override
    public Value blank() {
        return Value.NONE;
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        if (type == String.class) {
            return java instanceof String id && !id.isEmpty() ? new Value.Ref(id) : Value.NONE;
        }
        // Such a field is read from the heap, and never from its live object.
        return Value.NONE;
    }

    @Override
    public @Nullable Object toJava(Value value, @Nullable Object like, References references) {
        if (type == String.class) {
            return value instanceof Value.Ref ref ? ref.id() : "";
        }
        return value == Value.NONE ? null : references.resolve(type, value);
    }
}
