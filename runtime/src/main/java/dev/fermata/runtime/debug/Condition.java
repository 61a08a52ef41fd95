package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A boolean expression over the values in a world. */
public sealed interface Condition permits Condition.Not, Condition.All, Condition.Any, Condition.Exists, Comparison {
    /** The trace for callers that don't need the values that were read. It avoids formatting them. */
    Consumer<String> NO_TRACE = trace -> {};

    static Condition parse(String text) {
        return new ConditionParser(new TextScanner(text)).parse();
    }

    /** Evaluates with short-circuiting, and passes each value that it reads to the trace, as in "frame is 3". */
    boolean holds(Scope scope, Consumer<String> trace);

    default boolean holds(Scope scope) {
        return holds(scope, NO_TRACE);
    }

    /** Returns false if the condition can't be evaluated, for example before its entity exists. */
    default boolean holdsIfAnswerable(Scope scope) {
        try {
            return holds(scope);
        } catch (BadInput unanswerable) {
            return false;
        }
    }

    /** The paths that it may read. */
    Stream<ValuePath> paths();

    /** {@code not}. */
    record Not(Condition inner) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return inner.paths();
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> trace) {
            return !inner.holds(scope, trace);
        }
    }

    /** {@code and}. */
    record All(List<Condition> parts) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> trace) {
            return parts.stream().allMatch(part -> part.holds(scope, trace));
        }
    }

    /** {@code or}. */
    record Any(List<Condition> parts) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> trace) {
            return parts.stream().anyMatch(part -> part.holds(scope, trace));
        }
    }

    /** {@code exists(Entity)}. */
    record Exists(EntityName entity) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return Stream.empty();
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> trace) {
            boolean exists = entity.find(scope.editable().world()).isPresent();
            if (trace != NO_TRACE) {
                trace.accept(entity + (exists ? " exists" : " doesn't exist"));
            }
            return exists;
        }
    }
}
