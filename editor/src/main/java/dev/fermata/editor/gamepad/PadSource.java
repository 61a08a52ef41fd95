package dev.fermata.editor.gamepad;

import dev.fermata.runtime.engine.PadControl;
import java.util.Map;
import java.util.Optional;

/** The gamepads that are plugged in. It is made and used on one thread. */
public interface PadSource {
    /** Returns the strengths of the controls that are down on any pad, or nothing while there is no pad. */
    Optional<Map<PadControl, Double>> read();
}
