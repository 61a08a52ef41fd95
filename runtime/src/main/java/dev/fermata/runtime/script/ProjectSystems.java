package dev.fermata.runtime.script;

import dev.fermata.api.GameSystem;
import dev.fermata.api.Script;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Makes and calls the project's own systems. */
final class ProjectSystems {
    private final World world;
    private final ScriptHeap heap;
    private final ScriptInstances instances;
    private final ScriptCaller caller;
    private final ScriptFailures failures;
    private final Consumer<ScriptInstance> starter;

    /** The world must have these, even in frames from before a reload added one. */
    private final List<ScriptEntry> entries = new ArrayList<>();

    private boolean failedInPause;

    ProjectSystems(
            World world,
            ScriptHeap heap,
            ScriptInstances instances,
            ScriptCaller caller,
            ScriptFailures failures,
            Consumer<ScriptInstance> starter) {
        this.world = world;
        this.heap = heap;
        this.instances = instances;
        this.caller = caller;
        this.failures = failures;
        this.starter = starter;
    }

    List<EngineSystem> load(ScriptClasses classes) {
        List<EngineSystem> systems = new ArrayList<>();
        entries.clear();
        instances.unscaledSystems.clear();
        for (String name : classes.systems()) {
            ScriptClass type = classes.find(name).orElseThrow();
            Scripts known = world.root().scripts();
            ScriptEntry entry = known.entries().stream()
                    .filter(each -> each.className().equals(name))
                    .findFirst()
                    .map(each -> each.withStarted(false))
                    .orElseGet(() -> known.newEntry(name));
            try {
                ProjectSystem system =
                        type.withPrototype(prototype -> new ProjectSystem(this, entry.key(), (GameSystem) prototype));
                if (system.runsInGamePause()) {
                    instances.unscaledSystems.add(entry.key());
                }
                systems.add(system);
                entries.add(entry);
                addMissingEntries();
            } catch (ReflectiveOperationException | RuntimeException | Error fault) {
                failures.add(type, world.root(), fault);
            }
        }
        return systems;
    }

    void beforeFrame() {
        failedInPause = false;
        addMissingEntries();
    }

    /** Calls a hook of a system, if it has started or this call may start it. */
    void call(String key, boolean starts, Consumer<Script> hook) {
        instances.refresh();
        instances.of(World.ROOT, key).ifPresent(instance -> {
            if (starts && !instance.started) {
                starter.accept(instance);
            }
            if (instance.started) {
                caller.call(instance, key, hook);
            }
        });
    }

    /** A system's update in an editor pause, which leaves no trace. One that fails isn't called again until a frame has run. */
    void updateInPause(String key, Frame frame) {
        if (failedInPause
                || !heap.fitsCode()
                || world.root().scripts().find(key).filter(ScriptEntry::started).isEmpty()) {
            return;
        }
        instances.refresh();
        world.heap().leavingNoTrace(() -> {
            instances.of(World.ROOT, key).ifPresent(instance -> caller.call(instance, "update", Script::update, frame));
            heap.live().discardChanges();
        });
        failedInPause = failures.flush();
    }

    private void addMissingEntries() {
        for (ScriptEntry entry : entries) {
            if (world.root().scripts().indexOf(entry.key()) < 0) {
                world.set(
                        world.root(), Components.SCRIPTS, world.root().scripts().with(entry));
            }
        }
    }
}
