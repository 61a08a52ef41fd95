package dev.fermata.runtime.world;

/** Who made a change: a script, a system, or one of the constants here. */
public record Writer(String name) {
    public static final Writer HAND = new Writer("hand");
    public static final Writer HISTORY = new Writer("history");
}
