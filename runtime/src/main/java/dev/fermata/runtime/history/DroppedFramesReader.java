package dev.fermata.runtime.history;

import dev.fermata.runtime.background.Cancellation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Simulates a history's dropped frames for a query, a part at a time. It belongs to one thread, which may be any. */
public final class DroppedFramesReader implements HistoryParts {
    /** A part ends once it has this many bytes. */
    private static final long PART_BYTES = 8 << 20;

    private final List<Stretch> stretches;
    private final Resimulation resimulation;

    /** The last frame that agreed with its checksum, for each stretch that was read and fell short. */
    private final Map<Checkpoint, Long> shortfalls = new HashMap<>();

    /** The number of times that the history had been cut when this was made. */
    final long cuts;

    DroppedFramesReader(List<Stretch> stretches, Resimulator resimulator, long cuts) {
        this.stretches = stretches;
        this.cuts = cuts;
        resimulation = new Resimulation(resimulator, FramePacker::new);
    }

    /** Reads all frames that still simulate as they did, oldest first. */
    @Override
    public void forEach(Consumer<HistorySnapshot> reader) {
        stretches.forEach(stretch -> read(stretch, reader));
    }

    /** Like {@link #forEach}, but it simulates only the stretches that have some of these frames. */
    public void forEachWith(FrameRange frames, Consumer<HistorySnapshot> reader) {
        stretches.stream()
                .filter(stretch -> stretch.first() <= frames.last() && stretch.end() >= frames.first())
                .forEach(stretch -> read(stretch, reader));
    }

    /**
     * Returns the answer of the newest part that gives one. Each part's playhead is at its last frame. The search ends
     * at lost frames, since they may hold a newer answer than those before them.
     */
    public <T> List<T> newestAnswer(Function<HistorySnapshot, List<T>> question) {
        for (int i = stretches.size() - 1; i >= 0; i--) {
            Deque<List<T>> answers = new ArrayDeque<>();
            if (!read(stretches.get(i), part -> answers.push(question.apply(part)))) {
                break;
            }
            Optional<List<T>> newest =
                    answers.stream().filter(answer -> !answer.isEmpty()).findFirst();
            if (newest.isPresent()) {
                return newest.get();
            }
        }
        return List.of();
    }

    /** Notes in the checkpoints which frames have turned out to be lost. Call it on the history's thread. */
    void markLostFrames() {
        shortfalls.forEach((checkpoint, frame) -> checkpoint.reach = Math.min(checkpoint.reach, frame));
    }

    /** Returns whether the stretch was read to its end. */
    private boolean read(Stretch stretch, Consumer<HistorySnapshot> reader) {
        RingRecorder rest = resimulation.run(stretch, copy -> {
            Cancellation.check();
            if (copy.ring().bytes() > PART_BYTES) {
                reader.accept(copy.snapshot());
                copy.restartAt(copy.playhead());
            }
            return true;
        });
        reader.accept(rest.snapshot());
        if (rest.playhead() < stretch.end()) {
            shortfalls.put(stretch.start(), rest.playhead());
        }
        return rest.playhead() == stretch.end();
    }
}
