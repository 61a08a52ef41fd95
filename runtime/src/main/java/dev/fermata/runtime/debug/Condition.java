package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A question about a world that has a yes or a no. */
public sealed interface Condition permits Condition.Not, Condition.All, Condition.Any, Condition.Exists, Comparison {
    /** For whoever doesn't care which values were read, so that they needn't be put into words. */
    Consumer<String> UNSEEN = seen -> {};

    static Condition parse(String text) {
        return new ConditionParser(new LineScanner(text)).parse();
    }

    /** Each value that it reads is told to {@code seen}, as in "frame is 3". It reads no more than it needs. */
    boolean holds(Scope scope, Consumer<String> seen);

    default boolean holds(Scope scope) {
        return holds(scope, UNSEEN);
    }

    /** False where it can't be worked out, as before an entity's birth. */
    default boolean holdsIfItCan(Scope scope) {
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
        public boolean holds(Scope scope, Consumer<String> seen) {
            return !inner.holds(scope, seen);
        }
    }

    /** {@code and}. */
    record All(List<Condition> parts) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            return parts.stream().allMatch(part -> part.holds(scope, seen));
        }
    }

    /** {@code or}. */
    record Any(List<Condition> parts) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return parts.stream().flatMap(Condition::paths);
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            return parts.stream().anyMatch(part -> part.holds(scope, seen));
        }
    }

    /** {@code exists(Entity)}. */
    record Exists(EntityName entity) implements Condition {
        @Override
        public Stream<ValuePath> paths() {
            return Stream.empty();
        }

        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            boolean exists = entity.find(scope.stage().world()).isPresent();
            if (seen != UNSEEN) {
                seen.accept(entity + (exists ? " exists" : " doesn't exist"));
            }
            return exists;
        }
    }
}
