package dev.fermata.runtime.report;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * One thing to tell the user.
 *
 * @param line 0 if it is about the whole file
 * @param entity the id of the entity concerned
 */
public record Message(
        Level level,
        String text,
        @Nullable Path file,
        int line,
        @Nullable String entity,
        @Nullable Moment moment) {
    /** The frame, and optionally the script line, that a message links to. The message's text already names both. */
    public record Moment(long frame, @Nullable Path file, int line) {}

    /** The kind of a message. The headless commands send problems to standard error and the rest to standard output. */
    public enum Level {
        INFO,
        /** Why the editor paused. */
        PAUSE,
        /** An {@code expect} that didn't hold. */
        FAILURE,
        WARNING,
        ERROR;

        public boolean isProblem() {
            return this == WARNING || this == ERROR;
        }
    }

    public static Message of(Level level, String text) {
        return new Message(level, text, null, 0, null, null);
    }

    public static Message info(String text) {
        return of(Level.INFO, text);
    }

    public static Message warning(String text) {
        return of(Level.WARNING, text);
    }

    public static Message error(String text) {
        return of(Level.ERROR, text);
    }

    public Message at(@Nullable Path file, int line) {
        return new Message(level, text, file, line, entity, moment);
    }

    public Message about(String entity) {
        return new Message(level, text, file, line, entity, moment);
    }

    /** As {@link #show(Path)}, for the working folder. */
    public String show() {
        return show(Path.of("").toAbsolutePath());
    }

    /** {@code file:line: text}, with the file relative to the folder if it is inside it. Control characters are escaped. */
    public String show(Path folder) {
        String labelled = level == Level.WARNING ? "warning: " + text : text;
        if (file == null) {
            return ControlCharacters.escape(labelled);
        }
        Path shown = file.startsWith(folder) && !file.equals(folder) ? folder.relativize(file) : file;
        return ControlCharacters.escapeAll(shown.toString()) + (line > 0 ? ":" + line : "") + ": "
                + ControlCharacters.escape(labelled);
    }

    public Message withMoment(Moment moment) {
        return new Message(level, text, file, line, entity, moment);
    }

    public Message withText(String text) {
        return new Message(level, text, file, line, entity, moment);
    }

    public Message asWarning() {
        return new Message(Level.WARNING, text, file, line, entity, moment);
    }
}
