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

/** Compares the world before and after a frame for the {@code pausewhen} pausepoints. So a hand edit fires none. */
public final class ConditionMonitor {
    private record Look(Pausepoint point, Optional<Value> before) {}

    private final Pausepoints pausepoints;
    private final Supplier<Scope> scope;
    private final Map<String, Condition> conditions = new HashMap<>();
    private List<Look> looks = List.of();

    public ConditionMonitor(Pausepoints pausepoints, Supplier<Scope> scope) {
        this.pausepoints = pausepoints;
        this.scope = scope;
    }

    /** What a pausepoint is about, as it is now. It is refused if that can't be read. */
    public Value read(Pausepoint point) {
        return point instanceof Pausepoint.OnChange change
                ? scope.get().read(change.path()).value()
                : Value.of(point instanceof Pausepoint.When when
                        && conditions
                                .computeIfAbsent(when.condition(), Condition::parse)
                                .holds(scope.get()));
    }

    public void beforeFrame() {
        looks = pausepoints.all().stream()
                .filter(entry -> entry.enabled() && !(entry.point() instanceof Pausepoint.AtLine))
                .map(entry -> new Look(entry.point(), tryRead(entry.point())))
                .toList();
    }

    public void afterFrame(Consumer<Message> out) {
        for (Look look : looks) {
            Optional<Value> after = tryRead(look.point());
            if (after.equals(look.before())) {
                continue;
            }
            if (look.point() instanceof Pausepoint.OnChange change) {
                out.accept(Message.of(
                        Message.Level.PAUSE,
                        change.path() + " went from " + show(look.before()) + " to " + show(after)));
            } else if (look.point() instanceof Pausepoint.When when && after.equals(Optional.of(Value.of(true)))) {
                out.accept(Message.of(Message.Level.PAUSE, when.condition() + " has turned true"));
            }
        }
    }

    /** Empty while its entity doesn't exist, say. */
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
