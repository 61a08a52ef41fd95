package dev.fermata.runtime.script;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.EntityNode;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns what scripts throw into messages with a file, a line and an entity. */
final class ScriptFailures {
    private final ScriptClasses classes;
    private final Consumer<Message> out;

    /** This frame's failures by place, since one fault in a script on 10,000 entities is one thing to read. */
    private final Map<String, List<Message>> byPlace = new LinkedHashMap<>();

    ScriptFailures(ScriptClasses classes, Consumer<Message> out) {
        this.classes = classes;
        this.out = out;
    }

    void add(ScriptClass type, EntityNode node, Throwable thrown) {
        Throwable cause = thrown;
        while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                && cause.getCause() != null) {
            cause = cause.getCause();
        }
        String what = cause instanceof NoSuchMethodException
                ? "it needs a constructor without parameters"
                : cause instanceof BadInput
                        ? cause.getMessage()
                        : cause.getClass().getSimpleName()
                                + (cause.getMessage() == null ? "" : ": " + cause.getMessage());
        Message unplaced = Message.error(
                        type.simpleName() + (node.isRoot() ? "" : " on " + node.label()) + " failed: " + what)
                .at(type.source(), 0)
                .about(node.id());
        Message message = classes.locate(unplaced, cause.getStackTrace());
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
        return any;
    }
}
