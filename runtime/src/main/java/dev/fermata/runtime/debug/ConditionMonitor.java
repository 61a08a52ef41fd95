package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Checks the {@code pausewhen} pausepoints by comparing values before and after a frame, so hand edits never trigger
 * them.
 */
public final class ConditionMonitor {
    private record Observation(Pausepoint point, Optional<Value> before) {}

    private final Pausepoints pausepoints;
    private final Supplier<Scope> scope;
    private final Map<String, Condition> conditions = new HashMap<>();
    private List<Observation> observations = List.of();

    public ConditionMonitor(Pausepoints pausepoints, Supplier<Scope> scope) {
        this.pausepoints = pausepoints;
        this.scope = scope;
    }

    /** Returns the current value that the pausepoint watches, and throws {@link BadInput} if it can't be read. */
    public Value read(Pausepoint point) {
        return point instanceof Pausepoint.OnChange change
                ? scope.get().read(change.path()).value()
                : Value.of(point instanceof Pausepoint.When when
                        && conditions
                                .computeIfAbsent(when.condition(), Condition::parse)
                                .holds(scope.get()));
    }

    public void beforeFrame() {
        observations = pausepoints.all().stream()
                .filter(entry -> entry.enabled() && !(entry.point() instanceof Pausepoint.AtLine))
                .map(entry -> new Observation(entry.point(), tryRead(entry.point())))
                .toList();
    }

    public void afterFrame(Consumer<Message> out) {
        for (Observation observation : observations) {
            Optional<Value> after = tryRead(observation.point());
            if (after.equals(observation.before())) {
                continue;
            }
            if (observation.point() instanceof Pausepoint.OnChange change) {
                out.accept(Message.of(
                        Message.Level.PAUSE,
                        change.path() + " went from " + show(observation.before()) + " to " + show(after)));
            } else if (observation.point() instanceof Pausepoint.When when
                    && after.equals(Optional.of(Value.of(true)))) {
                out.accept(Message.of(Message.Level.PAUSE, when.condition() + " has turned true"));
            }
        }
    }

    /** Returns empty if the value can't be read, for example while its entity doesn't exist. */
    private Optional<Value> tryRead(Pausepoint point) {
        try {
            return Optional.of(read(point));
        } catch (BadInput absent) {
            return Optional.empty();
        }
    }

    private static String show(Optional<Value> value) {
        return value.map(LineHit::show).orElse("nothing");
    }
}
