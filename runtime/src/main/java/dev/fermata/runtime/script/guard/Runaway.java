package dev.fermata.runtime.script.guard;

/** Thrown into a script to end it. It is an error, so that {@code catch (Exception e)} doesn't catch it. */
public final class Runaway extends Error {
    private static final long serialVersionUID = 1;

    private final boolean failure;

    Runaway(String message) {
        this(message, true);
    }

    Runaway(String message, boolean failure) {
        super(message);
        this.failure = failure;
    }

    /** False if the script only called {@code System.exit(0)}. */
    public boolean isFailure() {
        return failure;
    }
}
