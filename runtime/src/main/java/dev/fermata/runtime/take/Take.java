package dev.fermata.runtime.take;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The input of every frame of a play, with the timeline's messages and markers. It is small, so the history's budget never trims it. */
public final class Take {
    /** Each input holds from its frame until the next. */
    private final NavigableMap<Long, FrameInput> inputs = new TreeMap<>(Map.of(0L, FrameInput.NOTHING));

    private final NavigableMap<Long, Message> messages = new TreeMap<>();
    private NavigableMap<Long, String> markers = Collections.emptyNavigableMap();
    private long end;
    private long revision;

    /** The last frame that has input. A retake goes up to here. */
    public long end() {
        return end;
    }

    /** Differs whenever the input or the markers do. */
    public long revision() {
        return revision;
    }

    public FrameInput input(long frame) {
        return inputs.floorEntry(frame).getValue();
    }

    /** Sets one frame's input, and leaves the later ones as they are. */
    public void record(long frame, FrameInput input) {
        boolean differs = !input.equals(input(frame));
        if (differs) {
            if (frame < end) {
                inputs.put(frame + 1, input(frame + 1));
            }
            inputs.put(frame, input);
        }
        revision += differs || frame > end ? 1 : 0;
        end = Math.max(end, frame);
    }

    public void cutAfter(long frame) {
        inputs.tailMap(frame, false).clear();
        messages.tailMap(frame, false).clear();
        end = Math.min(end, frame);
        setMarkers(markers.headMap(frame, true));
    }

    /** The frames at which the input changes, with what it changes to. */
    public NavigableMap<Long, FrameInput> changes() {
        return Collections.unmodifiableNavigableMap(inputs);
    }

    /** A copy of the input, as far as a recording can hold it. */
    public InputTrack track() {
        return new InputTrack(inputs, Math.min(end, Recording.MAX_FRAMES));
    }

    /** Replaces the input. The messages from this frame on go, since they are about frames that will differ. */
    public void replace(InputTrack track, long firstDifference) {
        inputs.tailMap(0L, false).clear();
        inputs.putAll(track.changes());
        messages.tailMap(firstDifference, true).clear();
        end = track.frames();
        revision++;
    }

    /** An action's presses that reach into these frames, in their order. */
    public List<Press> presses(String action, FrameRange frames) {
        long start = inputs.floorKey(Math.max(0, frames.first()));
        while (continues(action, start)) {
            start = inputs.lowerKey(start);
        }
        List<Press> presses = new ArrayList<>();
        long since = -1;
        for (Map.Entry<Long, FrameInput> change : inputs.tailMap(start, true).entrySet()) {
            boolean down = change.getValue().down().contains(action);
            if (since >= 0 && (!down || change.getValue().pressed().contains(action))) {
                presses.add(new Press(action, since, change.getKey() - 1));
                since = -1;
            }
            if (since < 0 && change.getKey() > frames.last()) {
                return presses;
            }
            since = down && since < 0 ? change.getKey() : since;
        }
        if (since >= 0 && frames.first() <= end) {
            presses.add(new Press(action, since, end));
        }
        return presses;
    }

    /** An action's strength in the first of these frames, and in each later one in which it changes. */
    public NavigableMap<Long, Double> strengths(String action, long first, long last) {
        NavigableMap<Long, Double> steps =
                new TreeMap<>(Map.of(first, input(first).strength(action)));
        inputs.subMap(first, false, Math.max(first, last), true).forEach((frame, input) -> {
            if (input.strength(action) != steps.lastEntry().getValue()) {
                steps.put(frame, input.strength(action));
            }
        });
        return steps;
    }

    public Optional<Press> pressAt(String action, long frame) {
        return presses(action, new FrameRange(frame, frame)).stream().findFirst();
    }

    /** Shows a message at a frame of the timeline, unless that has one already. */
    public void addMessage(long frame, Message message) {
        messages.putIfAbsent(frame, message);
    }

    public void removeMessage(long frame) {
        messages.remove(frame);
    }

    /** The pauses, warnings and errors of the play, by frame. */
    public NavigableMap<Long, Message> messages() {
        return Collections.unmodifiableNavigableMap(messages);
    }

    /** The user's notes, by frame. The map never changes. */
    public NavigableMap<Long, String> markers() {
        return markers;
    }

    public void setMarkers(Map<Long, String> notes) {
        revision += markers.equals(notes) ? 0 : 1;
        markers = Collections.unmodifiableNavigableMap(new TreeMap<>(notes));
    }

    /** Whether the action is down in this frame and the one before, as one press. */
    private boolean continues(String action, long frame) {
        return input(frame).down().contains(action)
                && !input(frame).pressed().contains(action)
                && input(frame - 1).down().contains(action);
    }
}
