package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Records the hits of line pausepoints during a play's frames. */
public final class LinePausepointMonitor implements ProbeSink {
    /** Limits the hits of one frame. A line in a hot loop would otherwise fill the memory. */
    private static final int MOST_HITS = 100;

    private final Pausepoints pausepoints;
    private final Supplier<Scope> scope;
    private final HitReader reader;

    /** The frames of the first hits of each pausepoint with a hit count, so that a rewind lowers the count too. */
    private final Map<Pausepoint.AtLine, List<Long>> countedHits = new HashMap<>();

    private final VisitCounter visits = new VisitCounter();
    private final Set<Message> problems = new LinkedHashSet<>();
    private List<Pausepoints.Entry> armedFrom = List.of();
    private Map<SourceLine, List<Pausepoint.AtLine>> armed = Map.of();
    private List<LineHit> hits = new ArrayList<>();
    private long frame;
    private long unlisted;
    private boolean inFrame;

    public LinePausepointMonitor(
            Pausepoints pausepoints, Supplier<Scope> scope, Supplier<Optional<EntityNode>> running) {
        this.pausepoints = pausepoints;
        this.scope = scope;
        reader = new HitReader(scope, running);
    }

    /** Enables the probes on the pausepoints' lines, and returns whether there are any. */
    public boolean beforeFrame(long number) {
        if (armedFrom != pausepoints.all()) {
            armedFrom = pausepoints.all();
            armed = armedFrom.stream()
                    .filter(Pausepoints.Entry::enabled)
                    .map(Pausepoints.Entry::point)
                    .filter(Pausepoint.AtLine.class::isInstance)
                    .map(Pausepoint.AtLine.class::cast)
                    .collect(Collectors.groupingBy(Pausepoint.AtLine::place));
        }
        scope.get().schema().classes().probes().arm(armed.keySet(), this);
        countedHits.values().forEach(frames -> frames.removeIf(each -> each >= number));
        hits = new ArrayList<>();
        visits.clear();
        frame = number;
        unlisted = 0;
        inFrame = true;
        return !armed.isEmpty();
    }

    /** Reports the frame's hits, and returns those that pause the game. */
    public List<LineHit> afterFrame(Consumer<Message> out) {
        inFrame = false;
        problems.forEach(out);
        problems.clear();
        hits.forEach(hit -> report(hit, out));
        if (unlisted > 0) {
            out.accept(Message.info("and " + unlisted + " more hits in this frame"));
        }
        return hits.stream().filter(hit -> !hit.point().logs()).toList();
    }

    @Override
    public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
        if (!inFrame) {
            return;
        }
        int visit = visits.next(line);
        for (Pausepoint.AtLine point : armed.getOrDefault(line, List.of())) {
            if (reader.applies(point, locals, problems::add) && isDue(point)) {
                recordHit(point, visit, locals);
            }
        }
    }

    private boolean isDue(Pausepoint.AtLine point) {
        List<Long> earlier = countedHits.computeIfAbsent(point, unused -> new ArrayList<>());
        boolean due = earlier.size() >= point.fromHit() - 1;
        if (!due) {
            earlier.add(frame);
        }
        return due;
    }

    /** The first hit that pauses is kept even when hits that only log have reached the limit. */
    private void recordHit(Pausepoint.AtLine point, int visit, Map<String, @Nullable Object> locals) {
        if (hits.size() >= MOST_HITS
                && (point.logs() || hits.stream().anyMatch(hit -> !hit.point().logs()))) {
            unlisted++;
            return;
        }
        hits.add(reader.read(point, frame, visit, locals));
    }

    private static void report(LineHit hit, Consumer<Message> out) {
        SourceLine place = hit.point().place();
        Message head = hit.point().logs()
                ? Message.info("frame " + hit.frame() + ": reached on " + hit.entityName())
                : Message.of(Message.Level.PAUSE, "pausepoint " + place + " on " + hit.entityName());
        out.accept(head.at(place.file(), place.line()).about(hit.entity()));
        hit.locals().forEach((name, value) -> out.accept(Message.info("  " + name + " = " + LineHit.show(value))));
    }
}
