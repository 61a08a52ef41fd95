package dev.fermata.runtime.debug;

import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.Probes;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What some lines did in recorded frames: the hits of pausepoints, and how often each line of one script ran. It is filled
 * on one thread while a copy of the game runs those frames, and is then handed over.
 */
public final class LineSurvey {
    private final Map<Pausepoint.AtLine, PastHits> hits = new LinkedHashMap<>();
    private final Optional<LineCounts> counts;
    private final List<FrameRange> skipped = new ArrayList<>();
    private long last;

    private LineSurvey(Stream<PastHits> hits, Optional<LineCounts> counts, long after) {
        hits.forEach(each -> this.hits.put(each.point(), each));
        this.counts = counts;
        last = after;
    }

    /** An empty survey of the frames after the given one. A script that isn't in the build isn't counted. */
    public static LineSurvey of(
            Collection<Pausepoint.AtLine> points, Optional<Path> counted, ScriptBuild build, long after) {
        return new LineSurvey(
                points.stream().map(PastHits::new),
                counted.flatMap(file -> Optional.ofNullable(build.files().get(file))
                        .map(probed -> new LineCounts(
                                file,
                                probed.lines().stream()
                                        .mapToInt(Integer::intValue)
                                        .toArray()))),
                after);
    }

    /** An empty survey of the same lines in the frames after these. */
    public LineSurvey continuation() {
        return new LineSurvey(
                hits.values().stream().map(PastHits::continuation), counts.map(LineCounts::continuation), last);
    }

    public Optional<PastHits> hitsOf(Pausepoint.AtLine point) {
        return Optional.ofNullable(hits.get(point));
    }

    public Optional<LineCounts> counts() {
        return counts;
    }

    /** The last frame that it covers. */
    public long last() {
        return last;
    }

    /** The frames that couldn't be simulated again, oldest first. */
    public List<FrameRange> skipped() {
        return Collections.unmodifiableList(skipped);
    }

    /** Whether a frame's lines are known. */
    public boolean covers(long frame) {
        return frame <= last && skipped.stream().noneMatch(range -> range.contains(frame));
    }

    /** Forgets the hits of all other pausepoints. */
    public void retain(Collection<Pausepoint.AtLine> points) {
        hits.keySet().retainAll(points);
    }

    /** Adds what a {@link #continuation} has found. */
    public void append(LineSurvey later) {
        hits.forEach((point, known) -> later.hitsOf(point).ifPresent(known::append));
        counts.ifPresent(known -> later.counts.ifPresent(known::append));
        later.skipped.forEach(this::skip);
        last = later.last;
    }

    /** Forgets this frame and all later ones. */
    public void cutFrom(long frame) {
        hits.values().forEach(each -> each.cutFrom(frame));
        counts.ifPresent(each -> each.cutFrom(frame));
        skipped.removeIf(range -> range.first() >= frame);
        skipped.replaceAll(range -> new FrameRange(range.first(), Math.min(range.last(), frame - 1)));
        last = Math.max(0, Math.min(last, frame - 1));
    }

    /** Has a copy's lines report here. What they report belongs to the frame after the last. */
    public void listenTo(Probes probes, HitReader reader) {
        Map<SourceLine, List<PastHits>> byLine = hits.values().stream()
                .collect(Collectors.groupingBy(each -> each.point().place()));
        Set<SourceLine> lines = new HashSet<>(byLine.keySet());
        counts.ifPresent(each -> each.lines().forEach(line -> lines.add(new SourceLine(each.file(), line))));
        probes.arm(lines, new Sink(byLine, reader));
    }

    /** Call this after each frame that the copy has run as it was recorded. */
    public void endFrame() {
        last++;
        counts.ifPresent(each -> each.endFrame(last));
    }

    /** Leaves out the frames from the one after the last up to this one, with whatever they have reported. */
    public void skipTo(long frame) {
        if (frame > last) {
            cutFrom(last + 1);
            skip(new FrameRange(last + 1, frame));
            last = frame;
        }
    }

    private void skip(FrameRange range) {
        boolean joins = !skipped.isEmpty() && skipped.get(skipped.size() - 1).last() + 1 == range.first();
        skipped.add(joins ? new FrameRange(skipped.remove(skipped.size() - 1).first(), range.last()) : range);
    }

    private final class Sink implements ProbeSink {
        private final Map<SourceLine, List<PastHits>> byLine;
        private final HitReader reader;
        private final VisitCounter visits = new VisitCounter();
        private long frameOfVisits;

        Sink(Map<SourceLine, List<PastHits>> byLine, HitReader reader) {
            this.byLine = byLine;
            this.reader = reader;
        }

        @Override
        public boolean needsLocals(SourceLine line) {
            return byLine.containsKey(line);
        }

        @Override
        public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
            if (counts.isPresent() && counts.get().file().equals(line.file())) {
                counts.get().reached(line.line());
            }
            List<PastHits> here = byLine.get(line);
            if (here != null) {
                if (frameOfVisits != last + 1) {
                    frameOfVisits = last + 1;
                    visits.clear();
                }
                int visit = visits.next(line);
                here.forEach(each -> each.reached(reader, frameOfVisits, visit, locals));
            }
        }
    }
}
