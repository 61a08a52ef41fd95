package dev.fermata.runtime.history;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.report.Message;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The input of every frame of a play, with its timeline marks. It is small, so the history's budget never trims it. */
public final class Take {
    /** Each input holds from its frame until the next. */
    private final NavigableMap<Long, FrameInput> inputs = new TreeMap<>(Map.of(0L, FrameInput.NOTHING));

    private final NavigableMap<Long, Message> marks = new TreeMap<>();
    private long end;

    /** The last frame that has input. A retake goes up to here. */
    public long end() {
        return end;
    }

    public FrameInput input(long frame) {
        return inputs.floorEntry(frame).getValue();
    }

    /** Sets one frame's input, and leaves the later ones as they are. */
    public void record(long frame, FrameInput input) {
        if (!input.equals(input(frame))) {
            if (frame < end) {
                inputs.put(frame + 1, input(frame + 1));
            }
            inputs.put(frame, input);
        }
        end = Math.max(end, frame);
    }

    public void cutAfter(long frame) {
        inputs.tailMap(frame, false).clear();
        marks.tailMap(frame, false).clear();
        end = Math.min(end, frame);
    }

    /** The frames at which the input changes, with what it changes to. */
    public NavigableMap<Long, FrameInput> changes() {
        return Collections.unmodifiableNavigableMap(inputs);
    }

    /** Marks a frame on the timeline, unless it has a mark already. */
    public void mark(long frame, Message message) {
        marks.putIfAbsent(frame, message);
    }

    public void unmark(long frame) {
        marks.remove(frame);
    }

    /** Pauses and errors, by frame. */
    public NavigableMap<Long, Message> marks() {
        return Collections.unmodifiableNavigableMap(marks);
    }
}
