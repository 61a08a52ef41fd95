package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.history.HistoryCursor;
import dev.fermata.runtime.history.HistoryParts;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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
        // A cursor builds a world, so there is one only for a side of the playhead that has frames.
        if (history.playhead() > history.first()) {
            visitUpTo(history.first(), new HistoryCursor(history, ids, worldTransforms), visitor);
        }
        if (history.playhead() < history.last() || history.first() == history.last()) {
            visitUpTo(history.last(), new HistoryCursor(history, ids, worldTransforms), visitor);
        }
    }

    private void visitUpTo(long end, HistoryCursor cursor, Visitor visitor) {
        Scope scope = new Scope(cursor.editable(), schema, LoopState.Mode.PAUSED);
        visitor.visit(cursor.frame(), scope);
        while (cursor.frame() != end) {
            cursor.step(cursor.frame() < end, (entity, type, writer) -> {});
            visitor.visit(cursor.frame(), scope);
        }
    }

    /** Finds every entity that has one of the paths' names in any frame. */
    private static Set<String> idsFor(HistorySnapshot history, List<ValuePath> paths) {
        Set<String> spellings = paths.stream()
                .filter(path -> !path.members().isEmpty())
                .flatMap(path -> path.entity().spellingsOfLastStep().stream())
                .collect(Collectors.toSet());
        Set<String> ids = new HashSet<>();
        if (!spellings.isEmpty()) {
            // Static fields belong to no entity, and are followed with the root.
            ids.add(World.ROOT);
            history.forEachName((id, name) -> {
                if (spellings.contains(name) || spellings.contains(id)) {
                    ids.add(id);
                }
            });
        }
        return ids;
    }
}
