package dev.fermata.runtime.script;

import dev.fermata.api.Entity;
import dev.fermata.api.Script;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.ScriptEntry;

/** One script on its entity. */
final class ScriptInstance {
    final EntityNode node;
    final ScriptClass type;
    final Script script;
    final Entity entity;
    final String key;
    final RunningOrder.Age age;

    /** The heap's number for this script's class as a writer. */
    final int writer;

    /** The entry's own, which may be {@code INHERIT}. */
    final PauseMode ownMode;

    /** Resolved, so never {@code INHERIT}. */
    PauseMode mode = PauseMode.PAUSABLE;

    boolean started;

    ScriptInstance(EntityNode node, ScriptEntry entry, ScriptClass type, Script script, int writer) {
        this.node = node;
        this.type = type;
        this.script = script;
        this.writer = writer;
        entity = script.entity();
        key = entry.key();
        age = new RunningOrder.Age(node.treePosition().born(), node.id());
        ownMode = entry.pauseMode();
        started = entry.started();
    }
}
