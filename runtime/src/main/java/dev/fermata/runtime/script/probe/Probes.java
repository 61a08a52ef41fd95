package dev.fermata.runtime.script.probe;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The armed lines of one class loader's scripts. */
public final class Probes {
    /** What the scripts' class loader is, so that a woven line finds its probes. */
    public interface Host {
        Probes probes();
    }

    private final Map<Path, ProbedFile> files;
    private final Function<String, Class<?>> classes;
    private Set<SourceLine> armed = Set.of();
    private ProbeSink sink = (line, locals) -> {};

    public Probes(Map<Path, ProbedFile> files, Function<String, Class<?>> classes) {
        this.files = files;
        this.classes = classes;
    }

    /** The bootstrap method of a woven line. It is called only once that line runs while armed. */
    public static CallSite link(
            MethodHandles.Lookup caller, String name, MethodType type, String file, int line, String locals)
            throws ReflectiveOperationException {
        Probes probes = ((Host) caller.lookupClass().getClassLoader()).probes();
        MethodHandle reached = MethodHandles.lookup()
                .findVirtual(
                        Probes.class,
                        "reached",
                        MethodType.methodType(void.class, SourceLine.class, String[].class, Object[].class));
        return new ConstantCallSite(MethodHandles.insertArguments(
                        reached, 0, probes, new SourceLine(Path.of(file), line), locals.split(" "))
                .asCollector(Object[].class, type.parameterCount())
                .asType(type));
    }

    /** Has exactly these lines report, from the thread that runs the scripts. Those without code are left out. */
    public void arm(Set<SourceLine> lines, ProbeSink listener) {
        sink = listener;
        if (!lines.equals(armed)) {
            armed.forEach(line -> flag(line, false));
            lines.forEach(line -> flag(line, true));
            armed = Set.copyOf(lines);
        }
    }

    public void disarm() {
        arm(Set.of(), (line, locals) -> {});
    }

    /** Arms every line, the end of every method, and the places after waits. */
    public void armAll(ProbeSink listener) {
        arm(
                files.entrySet().stream()
                        .flatMap(file -> Stream.concat(
                                        Stream.of(ProbedFile.METHOD_END, ProbedFile.AFTER_WAIT),
                                        file.getValue().lines().stream())
                                .map(line -> new SourceLine(file.getKey(), line)))
                        .collect(Collectors.toSet()),
                listener);
    }

    void reached(SourceLine line, String[] names, @Nullable Object[] values) {
        if (!sink.needsLocals(line)) {
            sink.reached(line, Map.of());
            return;
        }
        Map<String, @Nullable Object> locals = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            locals.put(names[i], values[i]);
        }
        sink.reached(line, locals);
    }

    private void flag(SourceLine line, boolean on) {
        ProbedFile file = files.get(line.file());
        try {
            if (file != null
                    && (line.line() <= ProbedFile.METHOD_END || file.lines().contains(line.line()))) {
                classes.apply(file.flags())
                        .getField(ProbedFile.flagOf(line.line()))
                        .setBoolean(null, on);
            }
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("there is no flag for " + line, impossible);
        }
    }
}
