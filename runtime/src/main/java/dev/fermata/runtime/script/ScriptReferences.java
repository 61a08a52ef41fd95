package dev.fermata.runtime.script;

import dev.fermata.api.Entity;
import dev.fermata.api.GameTimer;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.HeapValue;
import org.jspecify.annotations.Nullable;

/** Turns the stored references in scripts' fields into entities, scripts and timers. */
record ScriptReferences(World world, ScriptInstances instances, ScriptEnvironment game) implements References {
    private static final String ENTITY = "entity";
    private static final String SCRIPT = "script";

    @Override
    public @Nullable Object resolve(Class<?> type, Value value) {
        if (type == GameTimer.class) {
            return game.objectFor(new HeapValue.Handle(HeapValue.Handle.TIMER, "", JsonWriter.line(value)));
        }
        Value key = value instanceof Fields fields ? fields.get(SCRIPT) : null;
        if (!((value instanceof Fields fields ? fields.get(ENTITY) : value) instanceof Value.Ref owner)) {
            return null;
        }
        if (type == Entity.class) {
            return game.objectFor(new HeapValue.Handle(HeapValue.Handle.ENTITY, owner.id(), ""));
        }
        for (ScriptInstance each : instances.known(world.find(owner.id()))) {
            if (type.isInstance(each.script) && (key == null || key.equals(Value.of(each.key)))) {
                return each.script;
            }
        }
        return null;
    }
}
