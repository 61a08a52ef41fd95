package dev.fermata.runtime.report;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/**
 * Thrown when the user's input is at fault, and not Fermata. It is shown as a message, and nothing has been changed.
 */
public final class BadInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message problem;

    public BadInput(String text) {
        this(Message.error(text));
    }

    public BadInput(Path file, int line, String text) {
        this(Message.error(text).at(file, line));
    }

    public BadInput(Message problem) {
        super(problem.show());
        this.problem = problem;
    }

    /** Says in plain words why a file operation failed, as in "can't be read: permission denied". */
    public static BadInput of(Path file, String what, IOException failure) {
        BadInput error = new BadInput(file, 0, what + ": " + reason(failure));
        error.initCause(failure);
        return error;
    }

    public Message problem() {
        return problem;
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        if (failure instanceof EOFException && failure.getMessage() == null) {
            return "it is cut short";
        }
        if (failure instanceof ZipException) {
            return "it is damaged or cut short (" + failure.getMessage() + ")";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }
}
