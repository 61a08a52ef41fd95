package dev.fermata.api;

/** Decides whether a system runs in an editor pause. It doesn't affect the order in a frame. */
public enum Priority {
    LOW,
    NORMAL,
    HIGH,
    /** Runs in an editor pause too. Such a system writes only derived data, and can't be disabled. */
    VERY_HIGH
}
