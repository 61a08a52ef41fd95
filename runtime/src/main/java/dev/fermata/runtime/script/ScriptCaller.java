package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls into scripts, knows which one is running, and turns what they throw into failures. */
final class ScriptCaller {
    private final World world;
    private final ScriptHeap heap;
    private final ScriptFailures failures;
    private final Watchdog watchdog;
    private @Nullable ScriptInstance current;
    private @Nullable FrameObserver observer;

    ScriptCaller(World world, ScriptHeap heap, ScriptFailures failures, Watchdog watchdog) {
        this.world = world;
        this.heap = heap;
        this.failures = failures;
        this.watchdog = watchdog;
    }

    @Nullable
    ScriptInstance current() {
        return current;
    }

    void observe(@Nullable FrameObserver next) {
        observer = next;
    }

    /** Tells the observer that a part of the frame has ended which is no system of its own. */
    void ended(String part) {
        if (observer != null) {
            observer.systemEnded(part);
        }
    }

    void call(ScriptInstance instance, String name, Consumer<Script> hook) {
        call(instance, name, (script, each) -> each.accept(script), hook);
    }

    /** The hook takes an argument, so that a frame's calls make no lambdas. Its name is for the observer. */
    <T> void call(ScriptInstance instance, String name, BiConsumer<Script, T> hook, T argument) {
        if (failures.ranAway(instance.type)) {
            return;
        }
        enter(instance);
        FrameObserver observing = observer != null && observer.scriptBegins(instance.writer) ? observer : null;
        try {
            hook.accept(instance.script, argument);
            if (watchdog.isAlarmed()) {
                throw new InterruptedException();
            }
        } catch (Throwable thrown) {
            failures.add(instance.type, instance.node, thrown);
        }
        current = null;
        if (observing != null) {
            observing.scriptEnded(instance.node, instance.type.writer().name(), name);
        }
    }

    /** Runs work in another script's name, from inside a script. */
    void callNested(ScriptInstance instance, Runnable work) {
        ScriptInstance outer = current;
        enter(instance);
        try {
            work.run();
        } finally {
            current = null;
            Optional.ofNullable(outer).ifPresent(this::enter);
        }
    }

    private void enter(ScriptInstance instance) {
        current = instance;
        world.writeAs(instance.type.writer());
        heap.live().writeAs(instance.writer);
    }
}
