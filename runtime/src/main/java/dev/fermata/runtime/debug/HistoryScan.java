package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.history.HistoryCursor;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Asks one question of every frame of a tape. Any thread may do this. */
public record HistoryScan(HistorySnapshot tape, Schema schema) {
    /** Hears the frames in no useful order. */
    public interface Visitor {
        void visit(long frame, Scope scope);
    }

    /** The paths must name all that the visitor reads. */
    public void run(List<ValuePath> paths, Visitor visitor) {
        boolean poses = paths.stream().anyMatch(ValuePath::isPose);
        Set<String> ids = idsFor(paths);
        for (boolean forward : List.of(false, true)) {
            HistoryCursor reel = new HistoryCursor(tape, ids, poses);
            Scope scope = new Scope(reel.stage(), schema, LoopState.Mode.PAUSED);
            if (forward) {
                visitor.visit(reel.frame(), scope);
            }
            while (reel.frame() != (forward ? tape.last() : tape.first())) {
                reel.step(forward, (entity, type, writer) -> {});
                visitor.visit(reel.frame(), scope);
            }
        }
    }

    /** Every entity that has one of the paths' names in any frame. */
    private Set<String> idsFor(List<ValuePath> paths) {
        List<EntityName> names = paths.stream()
                .filter(path -> !path.members().isEmpty())
                .map(ValuePath::entity)
                .toList();
        Set<String> ids = new HashSet<>();
        Consumer<EntityNode> consider = entity -> {
            if (entity.isRoot()
                    ? names.stream().anyMatch(name -> name.toString().equals(Scope.SCENE))
                    : names.stream().anyMatch(name -> name.mayMean(entity))) {
                ids.add(entity.id());
            }
        };
        for (boolean forward : List.of(false, true)) {
            HistoryCursor reel = new HistoryCursor(tape, Set.of(), false);
            reel.stage().world().root().subtree().forEach(consider);
            while (reel.frame() != (forward ? tape.last() : tape.first())) {
                reel.step(forward, (entity, type, writer) -> {
                    if (type == Components.INFO) {
                        consider.accept(entity);
                    }
                });
            }
        }
        return ids;
    }
}
