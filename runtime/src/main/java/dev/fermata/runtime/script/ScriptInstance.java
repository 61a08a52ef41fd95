package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * One script object, kept in step with its entry in the world. The entry is the truth: the object is filled from it
 * after an edit or a rewind, and what the script changes is copied back when each frame ends.
 */
final class ScriptInstance {
    private static final VarHandle HOST = hostField();

    final EntityNode node;
    final ScriptClass type;
    final Script script;

    /** Resolved, so never {@code INHERIT}. */
    PauseMode mode = PauseMode.PAUSABLE;

    boolean started;

    private final ScriptField[] fields;

    /** What each field was last known to hold. */
    private Value[] shadow;

    /** Until a field changes, it shares its class's shadow, which then stays in the processor's cache. */
    private boolean sharesShadow;

    /** As the entry has it. */
    private boolean knownStarted;

    private ScriptEntry entry;

    /** Whether the world still has a value that no longer fits its field. */
    private boolean misfit;

    ScriptInstance(EntityNode node, ScriptEntry entry, ScriptClass type, ScriptHost host)
            throws ReflectiveOperationException {
        this.node = node;
        this.entry = entry;
        this.type = type;
        script = type.create();
        HOST.set(script, host);
        fields = type.fieldArray();
        shadow = new Value[fields.length];
        for (int i = 0; i < fields.length; i++) {
            shadow[i] = fields[i].read(script, References.NONE);
        }
        shadow = type.shared(shadow);
        sharesShadow = true;
        knownStarted = entry.started();
    }

    ScriptEntry entry() {
        return entry;
    }

    /** Makes the object as the entry says. A value that no longer fits its field leaves the default there. */
    void fill(ScriptEntry wanted, References references) throws IllegalAccessException {
        entry = wanted;
        started = wanted.started();
        knownStarted = started;
        for (int i = 0; i < fields.length; i++) {
            Value initial = type.defaults().getOr(fields[i].name(), shadow[i]);
            try {
                set(i, wanted.fields().getOr(fields[i].name(), initial), references);
            } catch (BadValue otherType) {
                set(i, initial, references);
                entry = entry.withFields(entry.fields().with(fields[i].name(), null));
                misfit = true;
            }
        }
    }

    /** Points fields at the scripts that their ids now stand for, since one may have been made anew or removed. */
    void relink(References references) throws IllegalAccessException {
        for (int i = 0; i < fields.length; i++) {
            if (fields[i].holdsScripts() && !fields[i].holds(script, shadow[i], references)) {
                fields[i].write(script, shadow[i], references);
            }
        }
    }

    /** Notes what the script has changed in its entry, and says whether there was anything. */
    boolean capture(References references) throws IllegalAccessException {
        ScriptEntry before = entry;
        for (int i = 0; i < fields.length; i++) {
            if (!fields[i].holds(script, shadow[i], references)) {
                remember(i, references);
                entry = entry.withFields(entry.fields().with(fields[i].name(), shadow[i]));
                if (fields[i].holdsScripts()) {
                    // A script that is gone reads as null, and so must be null, as it would be after a rewind.
                    fields[i].write(script, shadow[i], references);
                }
            }
        }
        if (started != knownStarted) {
            knownStarted = started;
            entry = entry.withStarted(started);
        }
        boolean changed = misfit || entry != before;
        misfit = false;
        return changed;
    }

    private void set(int index, Value value, References references) throws IllegalAccessException {
        if (!value.equals(shadow[index])) {
            fields[index].write(script, value, references);
            remember(index, references);
        }
    }

    private void remember(int index, References references) {
        shadow = sharesShadow ? shadow.clone() : shadow;
        sharesShadow = false;
        shadow[index] = fields[index].read(script, references);
    }

    private static VarHandle hostField() {
        try {
            return MethodHandles.privateLookupIn(Script.class, MethodHandles.lookup())
                    .findVarHandle(Script.class, "host", ScriptHost.class);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Script.host was renamed", impossible);
        }
    }
}
