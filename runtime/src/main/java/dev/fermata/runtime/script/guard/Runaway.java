package dev.fermata.runtime.script.guard;

/** Thrown into a script to end it. It is an error, so that {@code catch (Exception e)} doesn't catch it. */
public final class Runaway extends Error {
    private static final long serialVersionUID = 1;

    Runaway(String message) {
        super(message);
    }
}
