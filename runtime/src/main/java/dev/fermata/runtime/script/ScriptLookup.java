package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.world.EntityNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds scripts by a class, an interface or a name. */
public final class ScriptLookup {
    private final ScriptInstances instances;
    private final ScriptHeap heap;
    private final ScriptCaller caller;

    ScriptLookup(ScriptInstances instances, ScriptHeap heap, ScriptCaller caller) {
        this.heap = heap;
        this.caller = caller;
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

    public <T extends Script> Optional<T> first(EntityNode node, Class<T> type) {
        for (ScriptInstance instance : instances.of(node)) {
            if (type.isInstance(instance.script)) {
                return Optional.of(type.cast(instance.script));
            }
        }
        return Optional.empty();
    }

    /** The simple names of the classes of the entity's scripts. */
    public List<String> namesOn(EntityNode node) {
        return instances.of(node).stream()
                .map(instance -> instance.type.simpleName())
                .toList();
    }

    /**
     * The fields of the entity's first script whose class has this simple name, by their names.
     *
     * @param writer whom the history names for a write that is made while no script runs
     */
    public Optional<Map<String, LiveField>> fieldsOf(EntityNode node, String className, String writer) {
        return instances.of(node).stream()
                .filter(instance -> instance.type.simpleName().equals(className))
                .findFirst()
                .map(instance -> fieldsOf(instance, writer));
    }

    private Map<String, LiveField> fieldsOf(ScriptInstance instance, String writer) {
        Runnable asWriter = () -> {
            ScriptInstance running = caller.current();
            heap.live().writeAs(running != null ? running.writer : heap.writerNumber(writer));
        };
        Map<String, LiveField> fields = new LinkedHashMap<>();
        instance.type
                .fields()
                .forEach(field -> fields.put(field.name(), new LiveField(instance.script, field, asWriter)));
        return fields;
    }
}
