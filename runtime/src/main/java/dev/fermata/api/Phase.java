package dev.fermata.api;

/** A system's place in a frame, in running order. Input and the clocks come before all, and pause changes after. */
public enum Phase {
    TIMERS,
    SCRIPTS,
    PHYSICS,
    /** Sprite animation, sound and cameras. */
    ANIMATION,
    /** Destroyed entities go, and a new scene comes. */
    REMOVALS,
    TRANSFORMS
}
