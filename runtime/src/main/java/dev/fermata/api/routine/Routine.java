package dev.fermata.api.routine;

/** Code that was given to {@code game().start}. Keep it in a field to ask about it or to end it. */
public interface Routine {
    /** Whether it has returned, failed, been cancelled or ended with its entity. */
    boolean done();

    /**
     * Ends it where it waits. None of its code runs afterwards, not even a {@code finally} block. A routine that cancels
     * itself doesn't return from this call. If the call comes through a method of the JDK's, or from a routine that it has just
     * started, it stops at its next wait instead.
     */
    void cancel();
}
