package dev.fermata.runtime.take;

import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.history.FrameRange;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Replaces some frames of a track with others, of which there may be more or fewer.
 *
 * @param from the first frame that is replaced; at most one after the track's last
 * @param removed how many frames are replaced
 */
public record InputEdit(long from, long removed, InputTrack inserted) {
    /** Holds an action down, as one press with those that it touches. */
    public static InputEdit press(InputTrack track, Press press) {
        return press(track, press, 1);
    }

    /** The strength is above 0, and 1 at most. */
    public static InputEdit press(InputTrack track, Press press, double strength) {
        return overwriting(track, pressing(track, press, strength), press.first(), press.last() + 1);
    }

    public static InputEdit erase(InputTrack track, Press press) {
        return overwriting(track, erasing(track, press), press.first(), press.last());
    }

    /** Moves or stretches a press. Its strengths move with it, and frames that it gains have that of its nearer end. */
    public static InputEdit replace(InputTrack track, Press old, Press next) {
        return overwriting(
                track,
                old.equals(next) ? track : replacing(track, old, next),
                Math.min(old.first(), next.first()),
                Math.max(old.last(), next.last()) + 1);
    }

    /** Adds frames before this one. An action that is held across that place is held in them too. */
    public static InputEdit insert(InputTrack track, long before, long frames) {
        long from = Math.min(before, track.frames() + 1);
        FrameInput earlier = track.at(from - 1);
        FrameInput later = track.at(from);
        FrameInput held = earlier.held();
        for (String action : earlier.down()) {
            if (!later.down().contains(action) || later.pressed().contains(action)) {
                held = held.withUp(action);
            }
        }
        return new InputEdit(from, 0, InputTrack.repeating(held, frames));
    }

    public static InputEdit delete(InputTrack track, FrameRange frames) {
        long from = Math.min(frames.first(), track.frames() + 1);
        return new InputEdit(from, Math.min(frames.last(), track.frames()) - from + 1, InputTrack.EMPTY);
    }

    /** The player's input in these frames, without changes of the time scale and the like. */
    public static InputTrack copy(InputTrack track, FrameRange frames) {
        InputTrack part = track.slice(frames.first(), frames.last());
        return part.mapping(1, part.frames(), input -> input.withCommands(List.of()));
    }

    /** Puts copied frames before this one. */
    public static InputEdit paste(InputTrack track, long before, InputTrack copied) {
        return new InputEdit(Math.min(before, track.frames() + 1), 0, copied);
    }

    /** Puts copied frames in place of as many from this one on. */
    public static InputEdit pasteOver(InputTrack track, long first, InputTrack copied) {
        long from = Math.min(first, track.frames() + 1);
        return new InputEdit(from, Math.min(copied.frames(), track.frames() - from + 1), copied);
    }

    public InputTrack applyTo(InputTrack track) {
        return track.slice(1, from - 1).followedBy(inserted).followedBy(track.slice(from + removed, track.frames()));
    }

    /** The edit that gives this track back after this one has been applied to it. */
    public InputEdit inverseFor(InputTrack track) {
        return new InputEdit(from, inserted.frames(), track.slice(from, from + removed - 1));
    }

    /** By how many frames those after the edit move. */
    public long growth() {
        return inserted.frames() - removed;
    }

    /** The first of the frames that move. */
    public long firstMoved() {
        return from + removed;
    }

    /** The frames that go without another in their place, if there are any. */
    public Optional<FrameRange> deleted() {
        return Optional.of(new FrameRange(from + inserted.frames(), firstMoved() - 1))
                .filter(range -> growth() < 0);
    }

    private static InputEdit overwriting(InputTrack track, InputTrack next, long first, long last) {
        long from = Math.min(first, track.frames() + 1);
        long to = Math.min(last, next.frames());
        return new InputEdit(from, Math.min(to, track.frames()) - from + 1, next.slice(from, to));
    }

    private static InputTrack replacing(InputTrack track, Press old, Press next) {
        String action = old.action();
        long shift = next.first() - old.first() == next.last() - old.last() ? next.first() - old.first() : 0;
        NavigableMap<Long, Double> strengths = new TreeMap<>();
        long first = Math.max(old.first(), Math.min(next.first() - shift, old.last()));
        strengths.put(next.first(), track.at(first).strength(action));
        track.changes()
                .subMap(first, false, old.last(), true)
                .forEach((frame, input) -> strengths.put(frame + shift, input.strength(action)));
        return pressing(erasing(track, old), next, 1)
                .mappingBy(strengths, next.last(), (input, strength) -> input.withStrength(action, strength));
    }

    private static InputTrack pressing(InputTrack track, Press press, double strength) {
        String action = press.action();
        InputTrack down = track.mapping(press.first(), press.last(), input -> input.withStrength(action, strength));
        return down.mapping(
                track.at(press.first() - 1).down().contains(action) ? press.first() : press.first() + 1,
                Math.min(press.last() + 1, down.frames()),
                input -> input.withoutNewPress(action));
    }

    private static InputTrack erasing(InputTrack track, Press press) {
        return track.mapping(press.first(), press.last(), input -> input.withUp(press.action()));
    }
}
