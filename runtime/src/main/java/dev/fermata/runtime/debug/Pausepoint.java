package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.probe.SourceLine;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Something that pauses the editor when a frame ends. It is written, and remembered, as its console command. */
public sealed interface Pausepoint {
    String command();

    /** Parses the arguments of {@code pausewhen CONDITION} or {@code pausewhen PATH changes}. */
    static Pausepoint when(String text) {
        Matcher changes = Pattern.compile("(?s)(.*\\S)\\s+changes").matcher(text);
        if (changes.matches() && !changes.group(1).matches("(?s).*[=<>~]")) {
            return new OnChange(ValuePath.of(changes.group(1)));
        }
        Condition.parse(text);
        return new When(text);
    }

    /**
     * Fires when a line of a script runs.
     *
     * @param entity if present, only this entity's scripts fire it
     * @param fromHit how many times the line must have run, with the condition holding, before this fires
     * @param logs whether it only prints, and lets the game go on
     * @param condition empty for always
     */
    record AtLine(SourceLine place, Optional<EntityName> entity, int fromHit, boolean logs, String condition)
            implements Pausepoint {
        public static final String OPTIONS = "[on ENTITY] [hit N] [log] [if CONDITION]";

        public AtLine {
            if (!condition.isEmpty()) {
                Condition.parse(condition);
            }
        }

        /** The options are written as in {@link #OPTIONS}. */
        public static AtLine of(SourceLine place, String options) {
            TextScanner in = new TextScanner(options);
            Optional<EntityName> entity = in.take(Pattern.compile("on\\s")).map(word -> EntityName.parse(in));
            int fromHit = in.take(Pattern.compile("hit\\s+[1-9]\\d{0,8}\\b"))
                    .map(text -> Integer.parseInt(text.replaceAll("\\D", "")))
                    .orElse(1);
            boolean logs = in.take(Pattern.compile("log\\b")).isPresent();
            if (in.take(Pattern.compile("if(?=[\\s(])")).isEmpty() && !in.rest().isEmpty()) {
                throw in.expected(OPTIONS + ", in this order");
            }
            return new AtLine(place, entity, fromHit, logs, in.rest());
        }

        AtLine at(SourceLine moved) {
            return new AtLine(moved, entity, fromHit, logs, condition);
        }

        /** The same without the options that only decide whether a hit pauses. */
        public AtLine everyHit() {
            return new AtLine(place, entity, 1, false, condition);
        }

        public String options() {
            return (entity.map(name -> " on " + name).orElse("")
                            + (fromHit > 1 ? " hit " + fromHit : "")
                            + (logs ? " log" : "")
                            + (condition.isEmpty() ? "" : " if " + condition))
                    .strip();
        }

        @Override
        public String command() {
            return ("pausepoint " + place + " " + options()).strip();
        }
    }

    /** Fires when a condition turns true. */
    record When(String condition) implements Pausepoint {
        @Override
        public String command() {
            return "pausewhen " + condition;
        }
    }

    /** Fires when a frame changes a value. */
    record OnChange(ValuePath path) implements Pausepoint {
        @Override
        public String command() {
            return "pausewhen " + path + " changes";
        }
    }
}
