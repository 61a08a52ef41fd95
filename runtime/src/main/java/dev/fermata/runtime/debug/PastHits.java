package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The times that one pausepoint's line ran in recorded frames. All are counted, and the first are kept with their values. */
public final class PastHits {
    /** The most hits that are kept with their values. */
    public static final int MOST_LISTED = 10_000;

    /** Fewer are kept once they hold this many values, which is some tens of megabytes. */
    private static final long MOST_VALUES = 1_000_000;

    private final Pausepoint.AtLine point;
    private final NavigableMap<Long, Integer> frames = new TreeMap<>();
    private final List<LineHit> listed = new ArrayList<>();
    private Optional<Message> problem = Optional.empty();
    private long count;
    private long values;
    private int room = MOST_LISTED;

    PastHits(Pausepoint.AtLine point) {
        this.point = point;
    }

    public Pausepoint.AtLine point() {
        return point;
    }

    public long count() {
        return count;
    }

    /** The number of hits in each frame that has any. */
    public NavigableMap<Long, Integer> frames() {
        return Collections.unmodifiableNavigableMap(frames);
    }

    /** The first hits, oldest first. */
    public List<LineHit> listed() {
        return Collections.unmodifiableList(listed);
    }

    /** Those of the listed hits that are in this frame. */
    public List<LineHit> listedIn(long frame) {
        return listed().subList(indexFrom(frame), indexFrom(frame + 1));
    }

    /** Why the condition couldn't be evaluated, if it couldn't. */
    public Optional<Message> problem() {
        return problem;
    }

    /** An empty list for the frames after these, with the room that is left here. */
    PastHits continuation() {
        PastHits next = new PastHits(point);
        next.room = count > listed.size() ? 0 : room - listed.size();
        next.values = values;
        return next;
    }

    void reached(HitReader reader, long frame, int visit, Map<String, @Nullable Object> locals) {
        if (reader.applies(point, locals, this::noteProblem)) {
            frames.merge(frame, 1, Integer::sum);
            if (count++ == listed.size() && listed.size() < room && values < MOST_VALUES) {
                listed.add(sharing(reader.read(point, frame, visit, locals)));
            }
        }
    }

    void append(PastHits later) {
        frames.putAll(later.frames);
        listed.addAll(later.listed);
        later.problem.ifPresent(this::noteProblem);
        count += later.count;
        values = later.values;
    }

    void cutFrom(long frame) {
        NavigableMap<Long, Integer> cut = frames.tailMap(frame, true);
        count -= cut.values().stream().mapToLong(Integer::longValue).sum();
        cut.clear();
        int kept = indexFrom(frame);
        values = listed.isEmpty() ? values : values * kept / listed.size();
        listed.subList(kept, listed.size()).clear();
    }

    private void noteProblem(Message found) {
        problem = problem.or(() -> Optional.of(found));
    }

    /** The index of the first listed hit at this frame or after it. */
    private int indexFrom(long frame) {
        int low = 0;
        int high = listed.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (listed.get(middle).frame() < frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Takes what hasn't changed from the hit before, since most fields seldom do. */
    private LineHit sharing(LineHit hit) {
        LineHit last = listed.isEmpty() ? null : listed.get(listed.size() - 1);
        return new LineHit(
                point,
                hit.frame(),
                hit.visit(),
                hit.entity(),
                hit.entityName(),
                sharing(hit.locals(), last == null ? Fields.EMPTY : last.locals()),
                sharing(hit.fields(), last == null ? Fields.EMPTY : last.fields()),
                last != null && last.stack().equals(hit.stack()) ? last.stack() : hit.stack());
    }

    private Fields sharing(Fields now, Fields before) {
        return now.map((name, value) -> {
            Value same = before.get(name);
            if (same != null && same.equals(value)) {
                return same;
            }
            values += sizeOf(value);
            return value;
        });
    }

    private static long sizeOf(Value value) {
        if (value instanceof Fields fields) {
            return 1
                    + IntStream.range(0, fields.size())
                            .mapToLong(i -> sizeOf(fields.value(i)))
                            .sum();
        }
        return value instanceof Value.Items list
                ? 1 + list.items().stream().mapToLong(PastHits::sizeOf).sum()
                : 1;
    }
}
