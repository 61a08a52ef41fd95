package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.Probes;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the variables at chosen visits of one frame. */
public final class VisitReader implements ProbeSink {
    private final Set<LineVisit> wanted;
    private final BiConsumer<LineVisit, Map<String, @Nullable Object>> reader;
    private final VisitCounter visits = new VisitCounter();

    private VisitReader(Set<LineVisit> wanted, BiConsumer<LineVisit, Map<String, @Nullable Object>> reader) {
        this.wanted = wanted;
        this.reader = reader;
    }

    /** Hands over the locals of each of these visits when the next frame comes to it. */
    public static void listen(
            Probes probes, Set<LineVisit> wanted, BiConsumer<LineVisit, Map<String, @Nullable Object>> reader) {
        probes.arm(wanted.stream().map(LineVisit::line).collect(Collectors.toSet()), new VisitReader(wanted, reader));
    }

    /** The map is filled while the next frame runs. */
    public static Map<LineVisit, LineHit> hitsAt(Probes probes, Set<LineVisit> wanted, HitReader reader, long frame) {
        Map<LineVisit, LineHit> hits = new HashMap<>();
        listen(
                probes,
                wanted,
                (visit, locals) -> hits.put(
                        visit, reader.read(Pausepoint.AtLine.of(visit.line(), ""), frame, visit.number(), locals)));
        return hits;
    }

    @Override
    public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
        LineVisit visit = new LineVisit(line, visits.next(line));
        if (wanted.contains(visit)) {
            reader.accept(visit, locals);
        }
    }
}
