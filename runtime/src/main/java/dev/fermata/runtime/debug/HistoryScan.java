package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.history.HistoryCursor;
import dev.fermata.runtime.history.HistoryParts;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Visits every frame of a history. Any thread may do this. */
public record HistoryScan(HistoryParts parts, Schema schema) {
    /** Receives each frame at least once, in no particular order. */
    public interface Visitor {
        void visit(long frame, Scope scope);
    }

    /** The paths must name all that the visitor reads. */
    public void run(List<ValuePath> paths, Visitor visitor) {
        parts.forEach(part -> run(part, paths, visitor));
    }

    private void run(HistorySnapshot history, List<ValuePath> paths, Visitor visitor) {
        boolean worldTransforms = paths.stream().anyMatch(ValuePath::isWorldTransform);
        Set<String> ids = idsFor(history, paths);
        for (boolean forward : List.of(false, true)) {
            HistoryCursor cursor = new HistoryCursor(history, ids, worldTransforms);
            Scope scope = new Scope(cursor.editable(), schema, LoopState.Mode.PAUSED);
            if (forward) {
                visitor.visit(cursor.frame(), scope);
            }
            while (cursor.frame() != (forward ? history.last() : history.first())) {
                cursor.step(forward, (entity, type, writer) -> {});
                visitor.visit(cursor.frame(), scope);
            }
        }
    }

    /** Finds every entity that has one of the paths' names in any frame. */
    private static Set<String> idsFor(HistorySnapshot history, List<ValuePath> paths) {
        List<EntityName> names = paths.stream()
                .filter(path -> !path.members().isEmpty())
                .map(ValuePath::entity)
                .toList();
        // Static fields belong to no entity, and are followed with the root.
        Set<String> ids = new HashSet<>(names.isEmpty() ? Set.of() : Set.of(World.ROOT));
        Consumer<EntityNode> consider = entity -> {
            if (entity.isRoot()
                    ? names.stream().anyMatch(name -> name.toString().equals(Scope.SCENE))
                    : names.stream().anyMatch(name -> name.mayReferTo(entity))) {
                ids.add(entity.id());
            }
        };
        for (boolean forward : List.of(false, true)) {
            HistoryCursor cursor = new HistoryCursor(history, Set.of(), false);
            cursor.editable().world().root().subtree().forEach(consider);
            while (cursor.frame() != (forward ? history.last() : history.first())) {
                cursor.step(forward, (entity, type, writer) -> {
                    if (type == Components.INFO) {
                        consider.accept(entity);
                    }
                });
            }
        }
        return ids;
    }
}
