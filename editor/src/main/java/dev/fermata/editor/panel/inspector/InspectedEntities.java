package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.HandEdits;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The entities that the inspector shows.
 *
 * @param editable the world that they are in. Once another world shows, their edits are dropped.
 */
record InspectedEntities(HandEdits edits, EditableWorld editable, Schema schema, List<EntityNode> entities) {
    /** Edits go to all entities, but only this many are read, so that a huge selection stays quick. */
    private static final int MOST_READ = 100;

    /** The entities whose values are read. */
    List<EntityNode> sample() {
        return entities.subList(0, Math.min(entities.size(), MOST_READ));
    }

    EntityNode first() {
        return entities.get(0);
    }

    /** The keys of the components and scripts that all of them have. */
    List<String> parts() {
        List<String> common = new ArrayList<>(schema.parts(first()));
        sample().forEach(entity -> common.retainAll(schema.parts(entity)));
        return common;
    }

    /** Whether the part is a script, and not a component. */
    boolean isScript(String part) {
        return ComponentRegistry.named(part).isEmpty();
    }

    /** The script's class, if the part is a script that has been compiled. */
    Optional<ScriptClass> script(String part) {
        return schema.script(first(), part);
    }

    /** The entities that still exist and have the part. */
    List<EntityNode> having(String part) {
        Optional<ComponentType<?>> component = ComponentRegistry.named(part);
        return entities.stream()
                .filter(EntityNode::alive)
                .filter(entity -> entity.isRoot()
                        || component
                                .map(entity::has)
                                .orElseGet(() -> entity.scripts().indexOf(part) >= 0))
                .toList();
    }

    /** Makes one step of undo. */
    void edit(String label, Consumer<Gesture> work) {
        if (edits.world().editable() == editable) {
            edits.perform(label, work);
        }
    }
}
