package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.Probes;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the lines that change a value, by looking at it before each line of a frame and at the end of each method. */
public final class WriteTracer implements ProbeSink {
    /**
     * A change by a line.
     *
     * @param calls that line, and then the lines that had called it
     */
    public record Write(Optional<Value> before, Optional<Value> after, List<LineVisit> calls) {}

    /** A line at a depth of the stack. The depth tells the levels of a recursion apart. */
    private record Call(SourceLine line, long depth) {}

    private static final StackWalker WALKER = StackWalker.getInstance();

    private final ScriptClasses classes;
    private final Supplier<Optional<Value>> value;
    private final Optional<LineVisit> until;
    private final List<Write> writes = new ArrayList<>();
    private final VisitCounter visits = new VisitCounter();
    private final Map<Call, LineVisit> latest = new HashMap<>();
    private Optional<Value> last = Optional.empty();
    private Optional<Call> running = Optional.empty();
    private boolean ended;

    /** Traces a whole frame, or the part of it before a visit. */
    public WriteTracer(ScriptClasses classes, Supplier<Optional<Value>> value, Optional<LineVisit> until) {
        this.classes = classes;
        this.value = value;
        this.until = until;
    }

    /** The writes in their order. */
    public List<Write> writes() {
        return List.copyOf(writes);
    }

    /** Returns the calls that last set the watched value to this one, or none. */
    public List<LineVisit> callsThatSet(Optional<Value> wanted) {
        return writes.stream()
                .filter(write -> write.after().equals(wanted))
                .reduce((earlier, later) -> later)
                .map(Write::calls)
                .orElse(List.of());
    }

    @Override
    public boolean needsLocals(SourceLine line) {
        return false;
    }

    @Override
    public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
        if (ended) {
            return;
        }
        Optional<Value> now = value.get();
        if (!now.equals(last)) {
            if (running.isPresent()) {
                Call writer = running.get();
                List<LineVisit> calls = Stream.concat(
                                Stream.of(writer), stack().stream().filter(call -> call.depth() < writer.depth()))
                        .map(call -> latest.getOrDefault(call, new LineVisit(call.line(), -1)))
                        .toList();
                writes.add(new Write(last, now, calls));
            }
            last = now;
        }
        if (line.line() > ProbedFile.METHOD_END) {
            LineVisit visit = new LineVisit(line, visits.next(line));
            Call call = new Call(line, depth());
            latest.put(call, visit);
            running = Optional.of(call);
            ended = until.filter(visit::equals).isPresent();
        } else {
            running = stack().stream()
                    .skip(line.line() == ProbedFile.METHOD_END ? 1 : 0)
                    .findFirst();
        }
    }

    /** The depth of the script's method that has called the probe. */
    private static long depth() {
        return WALKER.walk(frames ->
                frames.dropWhile(frame -> !frame.getClassName().equals(Probes.class.getName()))
                                .count()
                        - 1);
    }

    /** The scripts' lines on the stack, innermost first. */
    private List<Call> stack() {
        List<StackWalker.StackFrame> frames = WALKER.walk(Stream::toList);
        return IntStream.range(0, frames.size())
                .boxed()
                .flatMap(i ->
                        classes
                                .lineOf(frames.get(i).toStackTraceElement())
                                .map(line -> new Call(line, frames.size() - i))
                                .stream())
                .toList();
    }
}
