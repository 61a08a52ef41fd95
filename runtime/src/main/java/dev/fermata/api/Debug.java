package dev.fermata.api;

import dev.fermata.api.host.DebugTarget;
import org.jspecify.annotations.Nullable;

/** Talks to the editor from anywhere in a script. It addresses the game that runs on the calling thread, else the editor's, so a Java debugger can call it too. */
public final class Debug {
    private Debug() {}

    /** Pauses the editor when this frame ends. */
    public static void pause() {
        pause("Debug.pause()");
    }

    /** Pauses the editor when this frame ends, and shows why. */
    public static void pause(String reason) {
        DebugTarget.current().ifPresent(target -> target.pause(String.valueOf(reason)));
    }

    /** Writes a line to the console. */
    public static void log(@Nullable Object message) {
        DebugTarget.current().ifPresent(target -> target.log(String.valueOf(message)));
    }
}
