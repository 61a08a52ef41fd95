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
        counts.lines().forEach(line -> byLine.put(line, new Count(frameIsKnown ? OptionalInt.of(counts.inFrame(line, frame)) : OptionalInt.empty(), counts.inTake(line))));
        return new ShownCounts(counts.file(), byLine, wholeTake);
    }

    /** The same counts at the lines of an edited text. */
    ShownCounts following(LineMap map) {
        Map<Integer, Count> moved = new HashMap<>();
        new TreeMap<>(byLine).forEach((line, count) -> moved.put(map.follow(line), count));
        return new ShownCounts(file, moved, wholeTake);
    }

    /** Two columns of a fixed width. They are blank for a line without code, and the first is for one that didn't run. */
    String columnsOf(int line) {
        Count count = byLine.get(line);
        int inFrame = count == null ? 0 : count.inFrame().orElse(0);
        return String.format(Locale.ROOT, "%5s %5s", inFrame == 0 ? "" : shorten(inFrame, 10_000) + "×", count == null ? "" : shorten(count.inTake(), 100_000));
    }

    boolean ranInFrame(int line) {
        return byLine.containsKey(line) && byLine.get(line).inFrame().orElse(0) > 0;
    }

    Optional<String> describe(int line) {
        return Optional.ofNullable(byLine.get(line))
                .map(count -> "Ran " + (count.inFrame().isPresent() ? times(count.inFrame().getAsInt()) + " in this frame, and " : "")
                        + times(count.inTake()) + (wholeTake ? " in the take" : " in the frames that can be run again"));
    }

    String legend() {
        return "Runs in this frame, and in " + (wholeTake ? "the take" : "the frames that can be run again");
    }

    private static String times(long count) {
        return Texts.count(count, "time", "times");
    }

    private static String shorten(long count, long from) {
        if (count < from) {
            return String.valueOf(count);
        }
        return count < 1_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
    }
}
