package dev.fermata.runtime.debug;

import java.util.List;
import java.util.function.Consumer;

/** A question about a world that has a yes or a no. */
public sealed interface Condition permits Condition.Not, Condition.All, Condition.Any, Condition.Exists, Comparison {
    static Condition parse(String text) {
        return new ConditionParser(new LineCursor(text)).parse();
    }

    /** Each value that it reads is told to {@code seen}, as in "frame is 3". It reads no more than it needs. */
    boolean holds(Scope scope, Consumer<String> seen);

    /** {@code not}. */
    record Not(Condition inner) implements Condition {
        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            return !inner.holds(scope, seen);
        }
    }

    /** {@code and}. */
    record All(List<Condition> parts) implements Condition {
        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            return parts.stream().allMatch(part -> part.holds(scope, seen));
        }
    }

    /** {@code or}. */
    record Any(List<Condition> parts) implements Condition {
        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            return parts.stream().anyMatch(part -> part.holds(scope, seen));
        }
    }

    /** {@code exists(Entity)}. */
    record Exists(EntityName entity) implements Condition {
        @Override
        public boolean holds(Scope scope, Consumer<String> seen) {
            boolean exists = entity.find(scope.stage().world()).isPresent();
            seen.accept(entity + (exists ? " exists" : " doesn't exist"));
            return exists;
        }
    }
}
