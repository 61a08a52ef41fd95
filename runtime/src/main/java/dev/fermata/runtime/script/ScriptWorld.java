package dev.fermata.runtime.script;

import dev.fermata.api.Entity;
import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.engine.TimerSystem;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.EntityNode;

/** What scripts need of the game around them. The workbench assembles it. */
public interface ScriptWorld {
    ScriptHost hostFor(EntityNode node);

    /** The entity with this id, whether or not it exists. */
    Entity entity(String id);

    TimerSystem timers();

    /** A script's error or warning. An error pauses the editor when the frame ends. */
    void report(Message message);
}
