package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.EntityNode;

/** Hears of each part of a frame as it runs. It must not change the game. */
public interface FrameObserver {
    /** Stands for a system: the start of a frame, in which input is sampled and the clocks advance. */
    String INPUT = "input";

    /** Stands for a system: the routines that go on after all updates. */
    String ROUTINES = "routines";

    /** Comes after the scripts that the system has called. */
    void systemEnded(String name);

    /**
     * Returns whether {@link #scriptEnded} is to follow. The number is small, and stands for the script's class for as
     * long as the game runs.
     */
    boolean scriptBegins(int classNumber);

    /** The hook is a word such as {@code update}. A project's system belongs to the root. */
    void scriptEnded(EntityNode entity, String className, String hook);
}
