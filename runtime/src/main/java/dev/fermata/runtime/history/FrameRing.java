package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An unbroken row of recorded frames, with their keyframes. */
final class FrameRing {

    private final List<@Nullable RecordedFrame> frames = new ArrayList<>();
    private final NavigableMap<Long, Keyframe> keyframes = new TreeMap<>();

    /** The number of the frame at index 0 of the list. */
    private long origin;

    private long first;
    private long bytes;

    /** The frames up to this one may be in a snapshot, which another thread may be reading. */
    private long lastShared = -1;

    FrameRing(long number, RecordedFrame frame) {
        origin = number;
        first = number;
        add(frame);
    }

    long first() {
        return first;
    }

    long last() {
        return origin + frames.size() - 1;
    }

    long bytes() {
        return bytes;
    }

    RecordedFrame get(long frame) {
        return requireNonNull(frames.get((int) (frame - origin)));
    }

    /** Whether both this frame and the one before it are here. */
    boolean holdsChangesOf(long frame) {
        return frame > first && frame <= last();
    }

    /** The packed bytes between two frames. */
    long distance(long from, long to) {
        return Math.abs(get(to).end() - get(from).end());
    }

    void add(RecordedFrame frame) {
        frames.add(frame);
        bytes += frame.bytes();
    }

    void add(Keyframe keyframe) {
        keyframes.put(keyframe.frame(), keyframe);
        bytes += keyframe.bytes();
    }

    /** The keyframes nearest to the frame on either side. */
    List<Keyframe> keyframesAround(long frame) {
        return Stream.of(keyframes.floorEntry(frame), keyframes.higherEntry(frame))
                .filter(Objects::nonNull)
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The frame of the newest keyframe, or the oldest frame if there is none. */
    long lastKeyframe() {
        return keyframes.isEmpty() ? first : keyframes.lastKey();
    }

    /** Returns the size of the newest keyframe, or 0 if there is none. */
    long lastKeyframeBytes() {
        return keyframes.isEmpty() ? 0 : keyframes.lastEntry().getValue().bytes();
    }

    /** Removes the frames after this one, and returns them oldest first. */
    List<RecordedFrame> cutAfter(long frame) {
        List<RecordedFrame> cut =
                LongStream.rangeClosed(frame + 1, last()).mapToObj(this::get).toList();
        cut.forEach(each -> bytes -= each.bytes());
        frames.subList(frames.size() - cut.size(), frames.size()).clear();
        drop(keyframes.tailMap(frame, false));
        return cut;
    }

    /** Notes that all frames so far are held elsewhere too. */
    void share() {
        lastShared = Math.max(lastShared, last());
    }

    /**
     * Drops the oldest frames until the rest fit, but none from {@code keptFrom} on.
     *
     * @param unused gets each dropped frame that nothing else holds
     */
    void trim(long mostBytes, long keptFrom, Consumer<RecordedFrame> unused) {
        while (bytes > mostBytes && first < keptFrom) {
            if (first > lastShared) {
                unused.accept(get(first));
            }
            dropOldest();
        }
    }

    private void dropOldest() {
        bytes -= get(first).bytes();
        frames.set((int) (first++ - origin), null);
        drop(keyframes.headMap(first, false));
        if (first - origin > frames.size() / 2) {
            frames.subList(0, (int) (first - origin)).clear();
            origin = first;
        }
    }

    private void drop(Map<Long, Keyframe> some) {
        some.values().forEach(each -> bytes -= each.bytes());
        some.clear();
    }
}
