package dev.fermata.runtime.script;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.guard.Runaway;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Turns what scripts throw into messages with a file, a line and an entity. */
final class ScriptFailures {
    private final Watchdog watchdog;
    private final Set<ScriptClass> ranAway = new HashSet<>();
    private ScriptClasses classes;
    private final Consumer<Message> out;

    /** This frame's failures by place, since one fault in a script on 10,000 entities is one thing to read. */
    private final Map<String, List<Message>> byPlace = new LinkedHashMap<>();

    ScriptFailures(ScriptClasses classes, Watchdog watchdog, Consumer<Message> out) {
        this.watchdog = watchdog;
        this.classes = classes;
        this.out = out;
    }

    void use(ScriptClasses reloaded) {
        classes = reloaded;
    }

    /** Whether one of this class was stopped in this frame. The others would take as long, so they are skipped. */
    boolean ranAway(ScriptClass type) {
        return !ranAway.isEmpty() && ranAway.contains(type);
    }

    void add(ScriptClass type, EntityNode node, Throwable thrown) {
        Optional<Runaway> stopped = watchdog.clearAlarm();
        if (stopped.isEmpty() && thrown instanceof Runaway exit && !exit.isFailure()) {
            return;
        }
        stopped.ifPresent(runaway -> ranAway.add(type));
        Message message = type.describe(
                        classes,
                        node.isRoot() ? "" : " on " + node.label(),
                        stopped.isPresent() ? stopped.get() : thrown)
                .about(node.id());
        byPlace.computeIfAbsent(message.file() + ":" + message.line(), place -> new ArrayList<>())
                .add(message);
    }

    /** Reports the failures so far, and says whether there were any. */
    boolean flush() {
        boolean any = !byPlace.isEmpty();
        for (List<Message> same : byPlace.values()) {
            Message first = same.get(0);
            out.accept(
                    same.size() == 1
                            ? first
                            : first.withText(first.text() + " (and " + (same.size() - 1) + " more here)"));
        }
        byPlace.clear();
        ranAway.clear();
        return any;
    }
}
