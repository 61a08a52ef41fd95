package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.debug.LineCounts;
import dev.fermata.runtime.script.probe.LineMap;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * How often the lines of one script ran, as the gutter shows it.
 *
 * @param wholeTake false if some frames couldn't be counted
 */
record ShownCounts(Path file, Map<Integer, Count> byLine, boolean wholeTake) {
    /** The count of the playhead's frame is empty where that frame isn't known. */
    record Count(OptionalInt inFrame, long inTake) {}

    static ShownCounts of(LineCounts counts, long frame, boolean frameIsKnown, boolean wholeTake) {
        Map<Integer, Count> byLine = new HashMap<>();
        counts.lines()
                .forEach(line -> byLine.put(
                        line,
                        new Count(
                                frameIsKnown ? OptionalInt.of(counts.inFrame(line, frame)) : OptionalInt.empty(),
                                counts.inTake(line))));
        return new ShownCounts(counts.file(), byLine, wholeTake);
    }

    /** The same counts at the lines of an edited text. */
    ShownCounts following(LineMap map) {
        Map<Integer, Count> moved = new HashMap<>();
        new TreeMap<>(byLine).forEach((line, count) -> moved.put(map.follow(line), count));
        return new ShownCounts(file, moved, wholeTake);
    }

    /** Gives a line's two columns. They are blank for a line without code, and the first is for one that didn't run. */
    IntFunction<String> columns() {
        String format = "%" + widthOf(ShownCounts::inFrame) + "s %" + widthOf(ShownCounts::inTake) + "s";
        return line -> Optional.ofNullable(byLine.get(line))
                .map(count -> String.format(Locale.ROOT, format, inFrame(count), inTake(count)))
                .orElseGet(() -> String.format(Locale.ROOT, format, "", ""));
    }

    boolean ranInFrame(int line) {
        return byLine.containsKey(line) && byLine.get(line).inFrame().orElse(0) > 0;
    }

    Optional<String> describe(int line) {
        return Optional.ofNullable(byLine.get(line))
                .map(count -> "Ran "
                        + (count.inFrame().isPresent()
                                ? times(count.inFrame().getAsInt()) + " in this frame, and "
                                : "")
                        + times(count.inTake())
                        + (wholeTake ? " in the take" : " in the frames that can be run again"));
    }

    String legend() {
        return "Runs in this frame, and in " + (wholeTake ? "the take" : "the frames that can be run again");
    }

    private static String times(long count) {
        return Texts.count(count, "time", "times");
    }

    /** A least width keeps the code from moving with most counts. */
    private int widthOf(Function<Count, String> column) {
        return byLine.values().stream().map(column).mapToInt(String::length).reduce(3, Math::max);
    }

    private static String inFrame(Count count) {
        return count.inFrame().orElse(0) == 0 ? "" : shorten(count.inFrame().getAsInt()) + "×";
    }

    private static String inTake(Count count) {
        return shorten(count.inTake());
    }

    private static String shorten(long count) {
        if (count < 100_000) {
            return String.valueOf(count);
        }
        return count < 10_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }
}
