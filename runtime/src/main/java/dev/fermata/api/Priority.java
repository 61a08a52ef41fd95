package dev.fermata.api;

/** How much a system matters. It decides who runs in an editor pause, and not the order in a frame. */
public enum Priority {
    LOW,
    NORMAL,
    HIGH,
    /** Runs in an editor pause too. Such a system writes only derived data, and can't be disabled. */
    VERY_HIGH
}
