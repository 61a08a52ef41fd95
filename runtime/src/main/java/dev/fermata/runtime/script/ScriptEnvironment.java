package dev.fermata.runtime.script;

import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.heap.HeapValue;

/** What scripts need of the game around them. */
public interface ScriptEnvironment {
    /** It is the same object for as long as anything holds it. */
    ScriptHost hostFor(String entity, String key);

    /** The reverse of {@code GameObject.handle}. */
    Object objectFor(HeapValue.Handle handle);

    /** Runs code of the project's under the watchdog, with the game's randomness. Calls may be nested. */
    void runScripts(Runnable work);

    /** A script's error or warning. An error pauses the editor when the frame ends. */
    void report(Message message);
}
