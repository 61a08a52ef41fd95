package dev.fermata.runtime.engine;

/** What a toolbar, a console or a test can ask of an {@link EngineLoop}. The sender needs no reference to the loop. */
public final class LoopSignals {
    /** Starts a play, or resumes a paused one. */
    public final Trigger play = new Trigger();

    /** Pauses between frames. While editing, starts a play that is paused at frame 0. */
    public final Trigger pause = new Trigger();

    /** Resumes a paused play, and otherwise is {@link #pause}. */
    public final Trigger togglePause = new Trigger();

    /** Runs one frame of a paused play, and otherwise is {@link #pause}. */
    public final Trigger step = new Trigger();

    /** Pauses, then runs this many frames, or until one of them asks for a pause. */
    public final Signal<Long> advance = new Signal<>();

    /** Pauses and goes back this many frames, or to the oldest in the history. */
    public final Signal<Long> back = new Signal<>();

    /** Pauses and goes to this frame, or to the nearest in the history. */
    public final Signal<Long> seek = new Signal<>();

    /** Simulates again from the playhead with the last take's inputs, at the chosen speed. */
    public final Trigger retake = new Trigger();

    /** As {@link #retake}, but as fast as it goes. */
    public final Trigger retakeAtOnce = new Trigger();

    /** Drops the requests that are still waiting, and the rest of a long {@link #advance}. */
    public final Trigger cancel = new Trigger();

    /** Ends the play. */
    public final Trigger stop = new Trigger();

    /** Frames per wall second, as a multiple of 60. It is kept within the limits in {@link EngineLoop}. */
    public final Signal<Double> speed = new Signal<>();
}
