package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One field of a script class. */
public final class ScriptField {
    private final Field field;
    private final Class<?> javaType;
    private final FieldType type;
    private final ScriptBuild.FieldNote note;
    private final boolean holdsScripts;

    ScriptField(Field field, FieldType type, ScriptBuild.FieldNote note) {
        this.field = field;
        this.type = type;
        this.note = note;
        javaType = field.getType();
        holdsScripts = holdsScripts(type.type(), Collections.newSetFromMap(new IdentityHashMap<>()));
        field.setAccessible(true);
    }

    public String name() {
        return type.name();
    }

    public FieldType type() {
        return type;
    }

    /** Its Javadoc, on one line. */
    public String doc() {
        return note.doc();
    }

    /** Whether it is saved in the scene and edited in the inspector. */
    public boolean isEditable() {
        return Modifier.isPublic(field.getModifiers())
                && !(Modifier.isFinal(field.getModifiers()) && (javaType.isPrimitive() || javaType == String.class));
    }

    int line() {
        return note.line();
    }

    /** Whether a reference to another script may be somewhere in it. */
    boolean holdsScripts() {
        return holdsScripts;
    }

    @Nullable
    Object get(Script script) {
        try {
            return field.get(script);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + field, impossible);
        }
    }

    Value read(Script script, References references) {
        return type.type().toValue(get(script), references);
    }

    void write(Script script, Value value, References references) throws IllegalAccessException {
        field.set(script, type.type().toJava(type.type().check(value), field.get(script), references));
    }

    /** Whether the field has this value. It is asked of every field in every frame, so the usual types don't allocate. */
    boolean holds(Script script, Value value, References references) throws IllegalAccessException {
        if (value instanceof Value.Num number) {
            if (javaType == double.class) {
                return Double.compare(field.getDouble(script), number.value()) == 0;
            }
            if (javaType == int.class) {
                return field.getInt(script) == (int) number.value();
            }
            if (javaType == float.class) {
                return Float.compare(field.getFloat(script), (float) number.value()) == 0;
            }
        }
        if (javaType == boolean.class && value instanceof Value.Bool bool) {
            return field.getBoolean(script) == bool.value();
        }
        Object held = field.get(script);
        if (held instanceof String text) {
            return value instanceof Value.Str known && known.value().equals(text);
        }
        return held == null
                ? value == Value.NONE
                : type.type().toValue(held, references).equals(value);
    }

    private static boolean holdsScripts(ValueType described, Set<ValueType> seen) {
        ValueType type = described.core();
        if (!seen.add(type)) {
            return false;
        }
        if (type instanceof ReferenceType reference) {
            return Script.class.isAssignableFrom(reference.type());
        }
        return type.inner().anyMatch(each -> holdsScripts(each, seen));
    }
}
