package dev.fermata.runtime.history;

import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapChanges;
import dev.fermata.runtime.world.heap.HeapDiff;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares the frames of a retake with those of the take before. */
final class RetakeComparison {
    private final RingRecorder recorder;

    /** The previous take's frames that a retake is still expected to reproduce. */
    private Deque<RecordedFrame> expected = new ArrayDeque<>();

    /** The previous take's checksums, if the retake began among its dropped frames. */
    private @Nullable ChecksumSamples expectedChecksums;

    RetakeComparison(RingRecorder recorder) {
        this.recorder = recorder;
    }

    /** Expects these frames next, and then the rest of a retake that was under way. */
    void expect(List<RecordedFrame> frames) {
        Deque<RecordedFrame> all = new ArrayDeque<>(frames);
        all.addAll(expected);
        expected = all;
    }

    /** Expects these frames next. Of those after them only the checksums are known. */
    void expect(List<RecordedFrame> frames, ChecksumSamples checksums) {
        expected = new ArrayDeque<>(frames);
        expectedChecksums = expectedChecksums == null ? checksums : expectedChecksums;
    }

    void clear() {
        expected.clear();
        expectedChecksums = null;
    }

    /** Compares the playhead's frame. After the first difference nothing more is expected. */
    Optional<Divergence> compare() {
        RecordedFrame old = expected.poll();
        long checksum = recorder.packer.checksum();
        long wanted = old != null
                ? old.checksum()
                : expectedChecksums == null
                        ? checksum
                        : expectedChecksums.at(recorder.playhead()).orElse(checksum);
        if (wanted == checksum) {
            return Optional.empty();
        }
        clear();
        return Optional.of(new Divergence(Optional.ofNullable(old).flatMap(this::firstDifference)));
    }

    private Optional<Change> firstDifference(RecordedFrame old) {
        World world = recorder.world;
        RecordedFrame own = recorder.ring().get(recorder.playhead());
        Snapshot now = world.snapshot();
        recorder.packer.apply(own.changes(), false);
        recorder.packer.apply(old.changes(), true);
        Snapshot then = world.snapshot();
        world.restore(now);
        world.journal().flush();
        return then.changesTo(now).findFirst().or(() -> firstDifference(own.objects(), old.objects()));
    }

    private Optional<Change> firstDifference(List<HeapChanges> own, List<HeapChanges> old) {
        Heap then = recorder.world.heap().copy();
        then.apply(own, false);
        List<Integer> changed = Stream.concat(own.stream(), old.stream())
                .flatMap(run -> run.writers().keySet().stream())
                .distinct()
                .toList();
        try {
            then.apply(old, true);
            HeapDiff diff = new HeapDiff(then, recorder.world.heap());
            return changed.stream()
                    .flatMap(number -> diff.of(number, root -> true))
                    .findFirst()
                    .map(Change::of);
        } catch (RuntimeException numberedOtherwise) {
            // A drag's intermediate objects took numbers in the first take, and aren't made in a retake.
            return Optional.empty();
        }
    }
}
