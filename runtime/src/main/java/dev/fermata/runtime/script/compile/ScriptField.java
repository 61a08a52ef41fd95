package dev.fermata.runtime.script.compile;

import dev.fermata.api.Script;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** A field of a script class whose type a scene can store. */
public final class ScriptField {
    private final Field field;
    private final FieldType type;
    private final ScriptBuild.FieldNote note;

    ScriptField(Field field, FieldType type, ScriptBuild.FieldNote note) {
        this.field = field;
        this.type = type;
        this.note = note;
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

    /** Whether it is saved in the scene and edited in the inspector. A final primitive or string is a constant, so it isn't. */
    public boolean isEditable() {
        return Modifier.isPublic(field.getModifiers())
                && !(Modifier.isFinal(field.getModifiers())
                        && (field.getType().isPrimitive() || field.getType() == String.class));
    }

    /** A reference to an entity, a script or a timer reads as null. */
    public Value read(Script script) {
        return type.type().toValue(get(script), References.NONE);
    }

    /** An equal value is left as it is, so that it stays the constant that it may be. */
    public void write(Script script, Value value, References references) {
        Value checked = type.type().check(value);
        try {
            if (!checked.equals(read(script))) {
                field.set(script, type.type().toJava(checked, get(script), references));
            }
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't write " + field, impossible);
        }
    }

    private @Nullable Object get(Script script) {
        try {
            return field.get(script);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + field, impossible);
        }
    }
}
