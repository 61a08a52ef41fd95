package dev.fermata.editor.panel.script;

import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.EnumType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pausepoints, the compiler's problems and the counts of one script, by their lines in the text as it is being edited.
 *
 * @param pausedLine the line at which the game has paused, or 0
 */
record LineMarkers(
        Map<Integer, List<Pausepoints.Entry>> pausepoints,
        Map<Integer, List<Message>> problems,
        int pausedLine,
        Optional<ShownCounts> counts) {
    static final LineMarkers NONE = new LineMarkers(Map.of(), Map.of(), 0, Optional.empty());

    List<Pausepoints.Entry> pausepointsOn(int line) {
        return pausepoints.getOrDefault(line, List.of());
    }

    /** Whether a pausepoint on the line has a condition or another option. */
    boolean isConditional(int line) {
        return pausepointsOn(line).stream()
                .anyMatch(entry -> entry.point() instanceof Pausepoint.AtLine at
                        && !at.options().isEmpty());
    }

    /** The style classes of the line's background. */
    List<String> stylesOf(int line) {
        return line == pausedLine
                ? List.of("paused-line")
                : problemsOn(line)
                        .map(problem -> EnumType.nameOf(problem.level()) + "-line")
                        .distinct()
                        .toList();
    }

    String tooltipOf(int line) {
        return Stream.concat(
                        problemsOn(line).map(Message::text),
                        pausepointsOn(line).stream().map(entry -> entry.point().command()))
                .collect(Collectors.joining("\n"));
    }

    private Stream<Message> problemsOn(int line) {
        return problems.getOrDefault(line, List.of()).stream();
    }
}
