package dev.fermata.editor.app;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.model.UserFolders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;

/** Turns an uncaught exception into a message, and keeps its stack trace in a file for a bug report. */
final class ErrorLog {
    private final Path file;
    private final Set<String> seen = new HashSet<>();

    ErrorLog(UserFolders folders) {
        file = folders.state().resolve("errors.log");
    }

    /** The result is empty for a fault that has been reported already, since one in drawing recurs in every pulse. */
    Optional<Message> describe(Throwable thrown) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (failure instanceof BadInput refused) {
            return Optional.of(refused.problem());
        }
        if (!seen.add(failure.getClass()
                + Arrays.stream(failure.getStackTrace()).limit(3).toList().toString())) {
            return Optional.empty();
        }
        return Optional.of(Message.error("Fermata ran into a fault of its own (" + failure
                + "). Your scene is still here. " + writeTrace(failure)));
    }

    private String writeTrace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, Instant.now() + " " + trace, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return "The details are in " + file;
        } catch (IOException unwritable) {
            return trace.toString();
        }
    }
}
