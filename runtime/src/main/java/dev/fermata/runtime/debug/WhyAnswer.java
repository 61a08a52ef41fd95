package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The last frame's changes to a value before some moment, last first.
 *
 * @param since if there is no change, the oldest frame that was searched
 */
public record WhyAnswer(ValuePath path, List<Write> writes, long since) {
    /**
     * One change.
     *
     * @param calls the line that made it and then its callers, each with its variables from just before that line
     */
    public record Write(ValueChange change, List<LineHit> calls) {}

    /** The answer as the console prints it, with links to the frame and the line. */
    public List<Message> messages() {
        if (writes.isEmpty()) {
            return List.of(Message.info(path + " hasn't changed since frame " + since));
        }
        return IntStream.range(0, writes.size())
                .mapToObj(i -> {
                    ValueChange change = writes.get(i).change();
                    String lead =
                            i == 0 ? "frame " + change.frame() + ": " + path + " " : "  and before that in the frame, ";
                    return Message.info(lead + change.describe())
                            .withMoment(new Message.Moment(
                                    change.frame(),
                                    change.line().map(SourceLine::file).orElse(null),
                                    change.line().map(SourceLine::line).orElse(0)));
                })
                .toList();
    }
}
