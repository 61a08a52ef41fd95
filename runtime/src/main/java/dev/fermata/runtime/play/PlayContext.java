package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.take.Takes;
import java.util.function.Supplier;

/**
 * The parts of a {@link PlayMode} that outlast each play and that a play uses.
 *
 * @param mode gives the loop's mode as of the last pulse
 */
record PlayContext(
        LoopSignals signals,
        LiveInput input,
        Pausepoints pausepoints,
        Plots plots,
        FrameTimes frameTimes,
        Takes takes,
        ExternalDebugQueue externalDebug,
        PlayEvents events,
        Supplier<LoopState.Mode> mode) {}
