package dev.fermata.runtime.explore;

import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.Optional;

/** A goal, or a condition that must never hold. It remembers whether any frame could answer it. */
final class UserCondition {
    private final String text;
    private final Condition condition;
    private volatile boolean answered;

    UserCondition(String text) {
        this.text = text;
        condition = Condition.parse(text);
    }

    String text() {
        return text;
    }

    /** The paths into entities that it reads. */
    List<ValuePath> paths() {
        return condition.paths().filter(path -> !path.members().isEmpty()).toList();
    }

    boolean holds(Simulator game) {
        try {
            boolean holds = condition.holds(game.scope());
            if (!answered) {
                answered = true;
            }
            return holds;
        } catch (BadInput unanswerable) {
            return false;
        }
    }

    boolean wasAnswered() {
        return answered;
    }

    /**
     * Returns why this frame can't answer it, if it can't. A field that an existing entity lacks is refused, since that
     * is a slip. An entity or an object may come later.
     */
    Optional<String> check(Simulator game) {
        for (ValuePath path : paths()) {
            if (path.members().size() <= 2 && path.entity().find(game.world()).isPresent()) {
                game.scope().read(path);
            }
        }
        try {
            condition.holds(game.scope());
            return Optional.empty();
        } catch (BadInput unanswerable) {
            return Optional.of(unanswerable.problem().text());
        }
    }
}
