package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** The checkpoints of a whole play. They are thinned evenly to stay within their bytes. */
final class Checkpoints {
    /** The fewest frames between two checkpoints. */
    private static final long INTERVAL = 120;

    /** While little changes, the next checkpoint waits until its stretch has taken this long to simulate. */
    private static final long QUIET_STRETCH_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A seek waits for its frames to be simulated, so a stretch is given up where it would take longer than this. */
    private static final long MAX_STRETCH_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** A snapshot of a larger world would hold up its frame. */
    private static final int MAX_ENTITIES = 50_000;

    private final long mostBytes;

    /** Sorted by frame. */
    private final List<Checkpoint> all = new ArrayList<>();

    private long bytes;
    private long nextDue;

    /** The bytes of the frames that have been recorded since a checkpoint was last due. */
    private long recordedBytes;

    /** The nanoseconds that the frames up to {@link #lastFrame} took to simulate. */
    private long work;

    private long lastFrame;

    Checkpoints(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    long bytes() {
        return bytes;
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** The oldest checkpoint's frame, or the highest number if there is none. */
    long firstFrame() {
        return all.isEmpty() ? Long.MAX_VALUE : all.get(0).frame;
    }

    /** A new map of the states by their frames. */
    NavigableMap<Long, Snapshot> states() {
        NavigableMap<Long, Snapshot> states = new TreeMap<>();
        all.forEach(checkpoint -> states.put(checkpoint.frame, checkpoint.state));
        return states;
    }

    /** Call this before the frame after the playhead is recorded, when the playhead's frame has all its edits. */
    void addIfDue(RingRecorder recorder) {
        long frame = recorder.playhead();
        if (frame >= nextDue
                && (all.isEmpty()
                        || recordedBytes > recorder.snapshotBytes()
                        || work - newest().work > QUIET_STRETCH_NANOS)) {
            nextDue = frame + INTERVAL;
            recordedBytes = 0;
            if (recorder.world.size() <= MAX_ENTITIES && recorder.snapshotBytes() < mostBytes) {
                add(new Checkpoint(recorder, work));
            }
        }
        if (!all.isEmpty() && work - newest().work > MAX_STRETCH_NANOS) {
            newest().reach = Math.min(newest().reach, frame);
        }
    }

    /** Counts a new frame's size, and the time that it took to simulate. */
    void count(long frame, long frameBytes, long nanos) {
        recordedBytes += frameBytes;
        lastFrame = frame;
        work += nanos;
    }

    /** Forgets all that depends on this frame or a later one. */
    void cutFrom(long frame) {
        while (!all.isEmpty() && newest().frame >= frame) {
            work = newest().work;
            lastFrame = newest().frame;
            remove(all.size() - 1);
        }
        if (!all.isEmpty() && lastFrame >= frame) {
            work -= (work - newest().work) / (lastFrame - newest().frame) * (lastFrame - frame + 1);
            lastFrame = frame - 1;
        }
        if (!all.isEmpty() && newest().reach >= frame - 1) {
            newest().reach = Long.MAX_VALUE;
        }
        nextDue = all.isEmpty() ? 0 : Math.min(nextDue, newest().frame + INTERVAL);
    }

    /** The stretches before a frame, oldest first. The last one ends at that frame, whose checksum is given. */
    List<Stretch> stretchesUpTo(long frame, long checksum, ChecksumSamples samples) {
        List<Stretch> stretches = new ArrayList<>();
        for (int i = 0; i < all.size() && all.get(i).frame < frame; i++) {
            Checkpoint next = i + 1 < all.size() && all.get(i + 1).frame < frame ? all.get(i + 1) : null;
            stretches.add(
                    next == null
                            ? Stretch.of(all.get(i), frame, checksum, samples)
                            : Stretch.of(all.get(i), next.frame, next.checksum, samples));
        }
        return stretches;
    }

    private void add(Checkpoint checkpoint) {
        checkpoint.follow(all.isEmpty() ? null : newest());
        if (checkpoint.bytes() > mostBytes) {
            return;
        }
        all.add(checkpoint);
        bytes += checkpoint.bytes();
        while (bytes > mostBytes) {
            remove(leastNeeded());
        }
    }

    /** The index of the checkpoint whose removal leaves the shortest stretch, or 0 if no two stretches can be joined. */
    private int leastNeeded() {
        int best = 0;
        long shortest = Long.MAX_VALUE;
        for (int i = 1; i < all.size(); i++) {
            Checkpoint before = all.get(i - 1);
            boolean newest = i == all.size() - 1;
            long frames = (newest ? nextDue : all.get(i + 1).frame) - before.frame;
            // Without the newest, the last stretch would grow on, by at most as much again.
            long nanos = newest ? 2 * (work - before.work) : all.get(i + 1).work - before.work;
            if (frames < shortest && nanos <= MAX_STRETCH_NANOS && before.reach == Long.MAX_VALUE) {
                shortest = frames;
                best = i;
            }
        }
        return best;
    }

    private void remove(int index) {
        Checkpoint removed = all.remove(index);
        bytes -= removed.bytes();
        Checkpoint before = index == 0 ? null : all.get(index - 1);
        if (before != null) {
            before.reach = Math.min(before.reach, removed.reach);
        }
        if (index < all.size()) {
            Checkpoint after = all.get(index);
            bytes -= after.bytes();
            after.follow(before);
            bytes += after.bytes();
        }
    }

    private Checkpoint newest() {
        return all.get(all.size() - 1);
    }
}
