package dev.fermata.runtime.engine;

import java.util.Optional;

/** The game that an {@link EngineLoop} drives. The loop decides when to run a frame, and this runs it. */
public interface Playable {
    /** The answer to {@link #begin}. */
    enum Readiness {
        BEGUN,
        /** Ask again on the next pulse. */
        NOT_YET,
        REFUSED
    }

    /** Starts a play at frame 0. */
    Readiness begin();

    /** Returns false while scripts are compiling. A step or a resume waits until it is true. */
    default boolean isReady() {
        return true;
    }

    void end();

    /** Makes the following frames use live input, replacing whatever was recorded after this one. */
    void goLive();

    /** Runs one frame, and returns the reason if the editor should pause after it. */
    Optional<String> nextFrame();

    /** Runs the read-only pass that replaces a frame while editing or paused. */
    void pausedPass();

    /** Returns the current frame number, which is 0 while editing. */
    long frame();

    /** Shows the recorded frame nearest to this one. */
    void seek(long frame);

    /** Starts a retake, and returns the number of frames in it. */
    long beginRetake();
}
