package dev.fermata.runtime.script.overlay;

/** Thrown into a script to end a copy of the game. It is an error, so that {@code catch (Exception e)} doesn't catch it. */
public final class Refusal extends Error {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }
}
