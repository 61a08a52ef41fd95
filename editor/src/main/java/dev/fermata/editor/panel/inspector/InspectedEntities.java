package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Session;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The entities that the inspector shows, with what their values are compared to.
 *
 * @param stage the world that they are in; once another shows, edits are dropped, so none lands in the wrong one
 */
record InspectedEntities(Session session, EditableWorld stage, Schema schema, List<EntityNode> entities) {
    /** Edits go to all, but only this many are looked at, so that a huge selection stays quick. */
    private static final int MOST_READ = 100;

    List<EntityNode> sample() {
        return entities.subList(0, Math.min(entities.size(), MOST_READ));
    }

    EntityNode first() {
        return entities.get(0);
    }

    /** The parts that all of them have. */
    List<String> parts() {
        List<String> common = new ArrayList<>(schema.parts(first()));
        sample().forEach(entity -> common.retainAll(schema.parts(entity)));
        return common;
    }

    /** The living ones that have the part. */
    List<EntityNode> having(String part) {
        Optional<ComponentType<?>> component = ComponentType.named(part);
        return entities.stream()
                .filter(entity -> entity.alive()
                        && (entity.isRoot()
                                || component
                                        .map(entity::has)
                                        .orElseGet(() -> entity.scripts().indexOf(part) >= 0)))
                .toList();
    }

    void edit(String label, Consumer<Gesture> work) {
        if (session.stage() == stage) {
            session.edit(label, work);
        }
    }
}
