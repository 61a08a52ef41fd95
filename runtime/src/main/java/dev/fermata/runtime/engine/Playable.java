package dev.fermata.runtime.engine;

import java.util.Optional;

/** What an {@link EngineLoop} drives. The loop decides when, and this decides what. */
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

    /** False while new code is on its way, which a step or a resume then waits for. */
    default boolean isReady() {
        return true;
    }

    void end();

    /** Says that frames go on from here with live input, whatever was recorded after this one. */
    void goLive();

    /** Moves on by one frame, and gives the reason if the editor should pause after it. */
    Optional<String> nextFrame();

    /** The pass that takes a frame's place while editing or paused. */
    void pausedPass();

    /** 0 while editing. */
    long frame();

    /** Shows the recorded frame nearest to this one. */
    void seek(long frame);

    /** Makes the coming frames a retake, and says how many there are. */
    long beginRetake();
}
