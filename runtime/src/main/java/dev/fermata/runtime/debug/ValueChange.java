package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.history.HistoryCursor;
import dev.fermata.runtime.history.HistorySnapshot;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueDiff;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * One change of a value. A value is absent while its entity doesn't exist.
 *
 * @param line the script line that made the change, if it is known
 */
public record ValueChange(
        long frame, Optional<Value> before, Optional<Value> after, Writer writer, Optional<SourceLine> line) {
    /** Finds the latest frame up to the playhead that changed the value, and returns its changes, last first. */
    public static List<ValueChange> latest(ValuePath byId, HistorySnapshot history, Schema schema) {
        String id = byId.entity().steps().get(0);
        HistoryCursor cursor =
                new HistoryCursor(history, Set.of(byId.entity().byId() ? id : World.ROOT), byId.isWorldTransform());
        Scope scope = new Scope(cursor.editable(), schema, LoopState.Mode.PAUSED);
        Optional<Value> current = scope.tryRead(byId);
        List<ValueChange> changes = new ArrayList<>();
        while (changes.isEmpty() && cursor.frame() >= history.first()) {
            long frame = cursor.frame();
            Consumer<Supplier<Writer>> compare = writer -> {
                Optional<Value> after = changes.isEmpty()
                        ? current
                        : changes.get(changes.size() - 1).before();
                Optional<Value> before = after.isPresent() ? scope.tryRead(byId) : after;
                if (!before.equals(after)) {
                    changes.add(new ValueChange(frame, before, after, writer.get(), Optional.empty()));
                }
            };
            cursor.step(false, new HistoryCursor.Listener() {
                @Override
                public void changed(EntityNode entity, ComponentType<?> type, Writer writer) {
                    if (entity.id().equals(id)
                            || (byId.isWorldTransform()
                                    ? !entity.children().isEmpty() || entity.has(ViewFeature.CAMERA)
                                    : entity.isRoot())) {
                        compare.accept(() -> writer);
                    }
                }

                @Override
                public void objectsChanged(HeapChanges run) {
                    compare.accept(() -> writerIn(run, scope, byId));
                }
            });
        }
        return changes;
    }

    /** Who last wrote the nearest object around the value that the run has changed. */
    private static Writer writerIn(HeapChanges run, Scope scope, ValuePath path) {
        Map<Integer, String> writers = run.writers();
        List<Integer> holders = scope.tryRead(path)
                .flatMap(readable -> scope.locate(path))
                .map(ObjectPaths::holdersOf)
                .orElse(List.of());
        return new Writer(holders.stream()
                .filter(writers::containsKey)
                .findFirst()
                .map(writers::get)
                .orElse(writers.containsValue(Writer.HAND.name()) ? Writer.HAND.name() : Heap.ANY_SCRIPT));
    }

    public ValueChange at(Optional<SourceLine> found) {
        return new ValueChange(frame, before, after, writer, found);
    }

    /** Returns a text such as "0 → -420 by Hero.java:41". */
    public String describe() {
        String values = before.isPresent() && after.isPresent()
                ? ValueDiff.of(before.get(), after.get(), LineHit::show).toString()
                : before.map(old -> LineHit.show(old) + " → ").orElse("began as ")
                        + after.map(LineHit::show).orElse("nothing");
        return values + " by " + line.map(SourceLine::toString).orElse(writer.name());
    }
}
