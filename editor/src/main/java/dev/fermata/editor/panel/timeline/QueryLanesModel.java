package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.debug.LineHit;
import dev.fermata.runtime.debug.PastHits;
import dev.fermata.runtime.play.PastLines;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.value.Fields;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What the two lanes under the timeline show: the past hits of pausepoints, and what each frame cost. */
final class QueryLanesModel {
    /** A tooltip lists at most this many hits, values of a hit, or costs. */
    private static final int MOST_DESCRIBED = 8;

    private final PlayMode playMode;

    QueryLanesModel(PlayMode playMode) {
        this.playMode = playMode;
    }

    long playhead() {
        return playMode.loop().state().frame();
    }

    boolean isInPlay() {
        return playMode.current().isPresent();
    }

    boolean hasPausepoints() {
        return isInPlay() && !playMode.pausepoints().watchedLines().isEmpty();
    }

    /** One for each pausepoint whose hits are known. */
    List<PastHits> hits() {
        return playMode.pausepoints().watchedLines().stream()
                .flatMap(point -> lines().flatMap(PastLines::survey).flatMap(survey -> survey.hitsOf(point)).stream())
                .toList();
    }

    /** The frame with a hit that is nearest to a place, if it is at most so many frames away. */
    OptionalLong hitNear(double frame, double reach) {
        return hits().stream()
                .flatMap(each -> Stream.of(
                        each.frames().floorKey((long) Math.floor(frame)),
                        each.frames().ceilingKey((long) Math.ceil(frame))))
                .filter(found -> found != null && Math.abs(found - frame) <= reach)
                .min(Comparator.comparingDouble(found -> Math.abs(found - frame)))
                .map(OptionalLong::of)
                .orElse(OptionalLong.empty());
    }

    /** The next frame with a hit after the playhead, or the last before it. */
    OptionalLong hitBeside(boolean after) {
        LongStream found = hits().stream()
                .map(each -> after
                        ? each.frames().higherKey(playhead())
                        : each.frames().lowerKey(playhead()))
                .filter(Objects::nonNull)
                .mapToLong(Long::longValue);
        return after ? found.min() : found.max();
    }

    /** A frame's hits with their locals. */
    String describeHits(long frame) {
        List<String> lines = new ArrayList<>(List.of("Frame " + frame));
        for (PastHits each : hits()) {
            int count = each.frames().getOrDefault(frame, 0);
            List<LineHit> known =
                    lines().map(past -> past.hitsIn(each.point(), frame)).orElse(List.of());
            known.stream().limit(MOST_DESCRIBED).map(QueryLanesModel::describe).forEach(lines::add);
            int others = count - Math.min(known.size(), MOST_DESCRIBED);
            if (others > 0) {
                lines.add(each.point().place() + ": " + Texts.count(others, "more hit", "more hits")
                        + "; click to list them");
            }
        }
        return String.join("\n", lines);
    }

    FrameTimes times() {
        return playMode.frameTimes();
    }

    /** The slowest frame that is at most so many frames away from a place. */
    OptionalLong slowestNear(double frame, double reach) {
        return times().slowestIn(Math.round(frame - reach), Math.round(frame + reach));
    }

    /** A frame's slowest systems with their slowest classes. */
    String describeCost(long frame) {
        return Stream.concat(
                        Stream.of("Frame " + frame + ": " + FrameTimes.Cost.format(times().millisecondsOf(frame))),
                        times().costsOf(frame).stream()
                                .flatMap(system -> Stream.concat(
                                        Stream.of(describe(system)),
                                        system.scripts().stream().limit(3).map(script -> "    " + describe(script))))
                                .limit(MOST_DESCRIBED))
                .collect(Collectors.joining("\n"));
    }

    void goTo(OptionalLong frame) {
        frame.ifPresent(playMode.signals().seek::emit);
    }

    private static String describe(FrameTimes.Cost cost) {
        return cost.name() + "  " + FrameTimes.Cost.format(cost.milliseconds());
    }

    private static String describe(LineHit hit) {
        Fields locals = hit.locals();
        return hit.point().place() + " on " + hit.entityName()
                + IntStream.range(0, Math.min(locals.size(), MOST_DESCRIBED))
                        .mapToObj(i -> "\n    " + locals.name(i) + " = " + LineHit.show(locals.value(i)))
                        .collect(Collectors.joining());
    }

    private Optional<PastLines> lines() {
        return playMode.current().map(play -> play.queries().lines());
    }
}
