package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.script.compile.ScriptField;
import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;

/** A field of a running script, for the engine to read and write during a frame. */
public final class LiveField {
    private final Script script;
    private final ScriptField field;
    private final Runnable beforeWrite;

    LiveField(Script script, ScriptField field, Runnable beforeWrite) {
        this.script = script;
        this.field = field;
        this.beforeWrite = beforeWrite;
    }

    public FieldType type() {
        return field.type();
    }

    public Value read() {
        return field.read(script);
    }

    /** The value must hold no reference to an entity, a script or a timer. */
    public void write(Value value) {
        beforeWrite.run();
        Barrier.beforeStore((Watched) script);
        field.write(script, value, References.NONE);
    }
}
