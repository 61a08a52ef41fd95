package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.probe.ProbeSink;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the lines that change a value, by looking at it before each line of a frame and at the end of each method. */
public final class WriteTracer implements ProbeSink {
    private final ScriptClasses classes;
    private final Supplier<Optional<Value>> value;
    private final Map<Optional<Value>, SourceLine> lines = new HashMap<>();
    private Optional<Value> last = Optional.empty();
    private Optional<SourceLine> running = Optional.empty();

    public WriteTracer(ScriptClasses classes, Supplier<Optional<Value>> value) {
        this.classes = classes;
        this.value = value;
    }

    /** Returns the last line that set the watched value to this one. */
    public Optional<SourceLine> lineThatSet(Optional<Value> wanted) {
        return Optional.ofNullable(lines.get(wanted));
    }

    @Override
    public void reached(SourceLine line, Map<String, @Nullable Object> locals) {
        Optional<Value> now = value.get();
        if (!now.equals(last)) {
            running.ifPresent(writer -> lines.put(now, writer));
            last = now;
        }
        running = line.line() > ProbedFile.METHOD_END
                ? Optional.of(line)
                : Arrays.stream(new Throwable().getStackTrace())
                        .flatMap(call -> classes.lineOf(call).stream())
                        .skip(line.line() == ProbedFile.METHOD_END ? 1 : 0)
                        .findFirst();
    }
}
