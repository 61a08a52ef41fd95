package dev.fermata.api;

/** The clocks of one frame, in seconds. It never changes once made. */
public interface FrameInfo {
    /** Counts from 1. Frame 0 is the scene as authored. */
    long number();

    /** The game clock at this frame's end. It follows the time scale and stops in a game pause. */
    double time();

    /** The frame's number divided by 60. */
    double unscaledTime();

    /** How far {@link #time()} moved in this frame. A script is never called when this is 0. */
    double deltaTime();

    /** The length of a frame, 1/60, or 0 in an editor pause. */
    double fixedDeltaTime();

    /** How far {@link #unscaledTime()} moved in this frame. */
    double unscaledDeltaTime();

    /** Whether this is a pass of an editor pause, in which no frame runs and all deltas are 0. Scripts see none. */
    boolean enginePaused();
}
