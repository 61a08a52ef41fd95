package dev.fermata.editor.panel.animation;

import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.animation.ClipEvent;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One frame of a clip with all that belongs to it, so that moving it takes those along.
 *
 * @param seconds 0 if it goes by the clip's rate
 */
record ClipFrame(Rect region, double seconds, List<String> events) {
    static List<ClipFrame> allOf(Clip clip) {
        Map<Integer, List<String>> events = clip.events().stream()
                .collect(Collectors.groupingBy(
                        ClipEvent::frame, Collectors.mapping(ClipEvent::name, Collectors.toList())));
        return IntStream.range(0, clip.frames().size())
                .mapToObj(i -> new ClipFrame(
                        clip.frames().get(i),
                        i < clip.durations().size() ? clip.durations().get(i) : 0,
                        events.getOrDefault(i, List.of())))
                .toList();
    }

    /** The clip with these frames in place of its own. */
    static Clip into(Clip clip, List<ClipFrame> frames) {
        List<Double> durations = frames.stream().map(ClipFrame::seconds).toList();
        return clip.withFrames(frames.stream().map(ClipFrame::region).toList())
                .withDurations(durations.stream().allMatch(seconds -> seconds == 0) ? List.of() : durations)
                .withEvents(IntStream.range(0, frames.size())
                        .boxed()
                        .flatMap(i -> frames.get(i).events().stream().map(name -> ClipEvent.at(i, name)))
                        .toList());
    }
}
