package dev.fermata.runtime.take;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The input of a run of frames, which are numbered from 1. It is immutable. */
public final class InputTrack {
    public static final InputTrack EMPTY = new InputTrack(Map.of(), 0);

    /** Each input holds from its frame until the next, and differs from the one before. */
    private final NavigableMap<Long, FrameInput> changes = new TreeMap<>();

    private final long frames;

    /** The changes must come in the order of their frames. Those after the last frame are left out. */
    InputTrack(Map<Long, FrameInput> changes, long frames) {
        if (frames > Recording.MAX_FRAMES) {
            throw new BadInput("a take ends by frame " + Recording.MAX_FRAMES);
        }
        this.frames = frames;
        this.changes.put(0L, FrameInput.NOTHING);
        changes.forEach((frame, input) -> {
            if (frame >= 1
                    && frame <= frames
                    && !input.equals(this.changes.lastEntry().getValue())) {
                this.changes.put(frame, input);
            }
        });
    }

    public static InputTrack of(Recording recording) {
        NavigableMap<Long, FrameInput> changes = new TreeMap<>(recording.inputs());
        changes.put(1L, recording.input(1));
        return new InputTrack(changes, recording.frames());
    }

    static InputTrack repeating(FrameInput input, long frames) {
        return new InputTrack(Map.of(1L, input), frames);
    }

    public long frames() {
        return frames;
    }

    /** After the last frame, actions that were down stay down. */
    FrameInput at(long frame) {
        FrameInput input = changes.floorEntry(frame).getValue();
        return frame <= frames ? input : input.held();
    }

    /** The frames from 1 on at which the input changes, with what it changes to. */
    public NavigableMap<Long, FrameInput> changes() {
        return Collections.unmodifiableNavigableMap(changes.tailMap(0L, false));
    }

    /** These frames, both included. They may reach beyond the last. */
    InputTrack slice(long from, long to) {
        if (to < from) {
            return EMPTY;
        }
        NavigableMap<Long, FrameInput> part = new TreeMap<>(Map.of(1L, at(from)));
        changes.subMap(from, false, to, true).forEach((frame, input) -> part.put(frame - from + 1, input));
        if (from <= frames) {
            part.put(frames - from + 2, at(frames + 1));
        }
        return new InputTrack(part, to - from + 1);
    }

    InputTrack followedBy(InputTrack next) {
        NavigableMap<Long, FrameInput> both = new TreeMap<>(changes);
        both.put(frames + 1, next.at(1));
        next.changes().forEach((frame, input) -> both.put(frames + frame, input));
        return new InputTrack(both, frames + next.frames);
    }

    /** Changes the input of these frames, both included. The track grows if they reach beyond its end. */
    InputTrack mapping(long from, long to, UnaryOperator<FrameInput> change) {
        return mappingBy(new TreeMap<>(Map.of(from, change)), to, (input, each) -> each.apply(input));
    }

    /** Likewise, from the first key on. Each value holds from its frame until the next. */
    <T> InputTrack mappingBy(NavigableMap<Long, T> values, long to, BiFunction<FrameInput, T, FrameInput> change) {
        if (to < values.firstKey()) {
            return this;
        }
        InputTrack whole = to > frames ? slice(1, to) : this;
        NavigableMap<Long, FrameInput> next = new TreeMap<>(whole.changes);
        values.headMap(to, true).keySet().forEach(frame -> next.put(frame, whole.at(frame)));
        next.put(to + 1, whole.at(to + 1));
        next.subMap(values.firstKey(), true, to, true)
                .replaceAll((frame, input) ->
                        change.apply(input, values.floorEntry(frame).getValue()));
        return new InputTrack(next, whole.frames);
    }

    /** The first frame whose input differs, or which only one of the two has. */
    public OptionalLong firstDifference(InputTrack other) {
        long shared = Math.min(frames, other.frames);
        return LongStream.concat(
                        Stream.of(changes, other.changes)
                                .flatMap(each -> each.keySet().stream()
                                        .filter(frame ->
                                                frame <= shared && !at(frame).equals(other.at(frame)))
                                        .limit(1))
                                .mapToLong(Long::longValue),
                        frames == other.frames ? LongStream.empty() : LongStream.of(shared + 1))
                .min();
    }
}
