package dev.fermata.runtime.script;

import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import java.util.List;

/** Finds scripts by a class or an interface. */
public final class ScriptLookup {
    private final ScriptInstances instances;

    ScriptLookup(ScriptInstances instances) {
        this.instances = instances;
    }

    /** Those of all entities, in running order. */
    public <T> List<T> all(Class<T> type) {
        return Arrays.stream(instances.all(type))
                .map(each -> type.cast(each.script))
                .toList();
    }

    public <T> List<T> on(EntityNode entity, Class<T> type) {
        return ScriptInstances.only(instances.of(entity), type).stream()
                .map(each -> type.cast(each.script))
                .toList();
    }

    /** Whether a script of the type has started on the entity. It constructs no script. */
    public boolean hasStarted(EntityNode entity, Class<?> type) {
        for (ScriptInstance instance : instances.known(entity)) {
            if (instance.started && type.isInstance(instance.script)) {
                return true;
            }
        }
        return false;
    }
}
