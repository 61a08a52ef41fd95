package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.LineVisit;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValueChange;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.debug.VariablePaths;
import dev.fermata.runtime.debug.VisitReader;
import dev.fermata.runtime.debug.WhyAnswer;
import dev.fermata.runtime.debug.WriteTracer;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.Heap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Runs one frame again to find the lines that wrote a value, and their variables. Any thread may use it. */
record WriteSearch(FrameRerun rerun) {
    /** Only the last of a loop's writes are worth reading. */
    private static final int MOST_WRITES = 20;

    /** Of a deep recursion, only the innermost calls are read. */
    private static final int MOST_CALLS = 30;

    /** A path as the user reads it, and with its entity named by id. */
    record Paths(ValuePath shown, ValuePath byId) {}

    /** The paths of a field that a hit shows. The steps begin with the name of a local, or with {@code this}. */
    Paths pathsOf(LineHit hit, List<String> steps) {
        List<Paths> found = rerun.watchChecked(copy -> {
            List<Paths> paths = new ArrayList<>();
            Scope scope = copy.scope();
            VariablePaths variables = new VariablePaths(scope, copy.game().scripts()::routeTo);
            VisitReader.listen(
                    copy.classes().probes(),
                    Set.of(LineVisit.of(hit)),
                    (visit, locals) -> variables
                            .of(locals, steps)
                            .ifPresent(path -> paths.add(new Paths(path, scope.byId(path)))));
            return paths;
        });
        return found.stream()
                .findFirst()
                .orElseThrow(() -> new BadInput(String.join(".", steps)
                        + " has no history: it isn't part of an object that a script held when the frame began"));
    }

    /** The writes that came before a hit in its own frame, last first. */
    List<WhyAnswer.Write> before(LineHit hit, ValuePath byId) {
        List<WriteTracer.Write> writes =
                new ArrayList<>(trace(byId, Optional.of(LineVisit.of(hit))).writes());
        Collections.reverse(writes);
        IdentityHashMap<ValueChange, List<LineVisit>> calls = new IdentityHashMap<>();
        List<ValueChange> changes = new ArrayList<>();
        for (WriteTracer.Write write : writes.subList(0, Math.min(writes.size(), MOST_WRITES))) {
            ValueChange change = new ValueChange(
                    rerun.frame(), write.before(), write.after(), new Writer(Heap.ANY_SCRIPT), Optional.empty());
            changes.add(change);
            calls.put(change, write.calls());
        }
        return withVariables(changes, change -> calls.getOrDefault(change, List.of()));
    }

    /** Adds the lines to the frame's recorded changes. The set names the writers that are no scripts. */
    List<WhyAnswer.Write> of(List<ValueChange> changes, ValuePath byId, Set<String> engine) {
        WriteTracer tracer = trace(byId, Optional.empty());
        return withVariables(
                changes,
                change -> engine.contains(change.writer().name()) ? List.of() : tracer.callsThatSet(change.after()));
    }

    private WriteTracer trace(ValuePath byId, Optional<LineVisit> until) {
        return rerun.watch(copy -> {
            Scope scope = copy.scope();
            WriteTracer tracer = new WriteTracer(copy.classes(), () -> scope.tryRead(byId), until);
            copy.classes().probes().armAll(tracer);
            return tracer;
        });
    }

    private List<WhyAnswer.Write> withVariables(
            List<ValueChange> changes, Function<ValueChange, List<LineVisit>> calls) {
        Set<LineVisit> wanted = changes.stream()
                .limit(MOST_WRITES)
                .flatMap(change -> calls.apply(change).stream().limit(MOST_CALLS))
                .collect(Collectors.toSet());
        Map<LineVisit, LineHit> hits = wanted.isEmpty()
                ? Map.of()
                : rerun.watch(copy ->
                        VisitReader.hitsAt(copy.classes().probes(), wanted, CopyWorker.readerOf(copy), rerun.frame()));
        return changes.stream()
                .map(change -> {
                    List<LineVisit> visits = calls.apply(change);
                    return new WhyAnswer.Write(
                            change.at(visits.stream().findFirst().map(LineVisit::line)),
                            visits.stream()
                                    .map(hits::get)
                                    .filter(Objects::nonNull)
                                    .toList());
                })
                .toList();
    }
}
