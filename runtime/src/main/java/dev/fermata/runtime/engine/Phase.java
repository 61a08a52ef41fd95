package dev.fermata.runtime.engine;

/** A system's place in a frame, in running order. Input and the clocks come before all, and pause changes after. */
public enum Phase {
    TIMERS,
    SCRIPTS,
    REMOVALS,
    TRANSFORMS
}
