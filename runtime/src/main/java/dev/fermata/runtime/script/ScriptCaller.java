package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Calls into scripts, knows which one is running, and turns what they throw into failures. */
final class ScriptCaller {
    private static final ScriptInstance[] NONE = {};

    private final World world;
    private final ScriptHeap heap;
    private final ScriptFailures failures;
    private final Watchdog watchdog;
    private final Prefetcher prefetcher = new Prefetcher();
    private @Nullable FrameObserver observer;

    /** The running script, unless it is the one that {@link #updateAll} has called. */
    private @Nullable ScriptInstance current;

    // Storing a reference for each update would cost the collector more than many an update takes.
    private ScriptInstance[] updating = NONE;
    private int updatingIndex;

    ScriptCaller(World world, ScriptHeap heap, ScriptFailures failures, Watchdog watchdog) {
        this.world = world;
        this.heap = heap;
        this.failures = failures;
        this.watchdog = watchdog;
    }

    @Nullable
    ScriptInstance current() {
        return current != null || updating == NONE ? current : updating[updatingIndex];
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

    /** Updates those of the scripts that run in this frame. */
    void updateAll(ScriptInstance[] scripts, Frame frame, boolean gamePaused) {
        Frame unscaled = frame.unscaled();
        updating = scripts;
        try {
            for (int from = 0; from < scripts.length; from += Prefetcher.BATCH) {
                int to = Math.min(from + Prefetcher.BATCH, scripts.length);
                prefetcher.fetch(scripts, from, to);
                for (int i = from; i < to; i++) {
                    ScriptInstance instance = scripts[i];
                    if (instance.mode.runs(gamePaused)) {
                        updatingIndex = i;
                        update(instance, instance.mode == PauseMode.PAUSABLE ? frame : unscaled);
                    }
                }
                world.journal().flushBatch();
            }
        } finally {
            updating = NONE;
        }
    }

    /** The hook takes an argument, so that a frame's calls make no lambdas. Its name is for the observer. */
    <T> void call(ScriptInstance instance, String name, BiConsumer<Script, T> hook, T argument) {
        if (failures.ranAway(instance.type)) {
            return;
        }
        current = instance;
        FrameObserver observing = begin(instance);
        try {
            hook.accept(instance.script, argument);
            checkAlarm();
        } catch (Throwable thrown) {
            failures.add(instance.type, instance.node, thrown);
        }
        current = null;
        end(observing, instance, name);
    }

    /** The same as {@link #call}, without the indirect call that a large scene would pay for in each update. */
    private void update(ScriptInstance instance, Frame frame) {
        if (failures.ranAway(instance.type)) {
            return;
        }
        FrameObserver observing = begin(instance);
        try {
            instance.script.update(frame);
            checkAlarm();
        } catch (Throwable thrown) {
            failures.add(instance.type, instance.node, thrown);
        }
        end(observing, instance, "update");
    }

    /** Returns the observer if it wants to hear of this call's end. */
    private @Nullable FrameObserver begin(ScriptInstance instance) {
        writeAs(instance);
        return observer != null && observer.scriptBegins(instance.writer) ? observer : null;
    }

    private void checkAlarm() throws InterruptedException {
        if (watchdog.isAlarmed()) {
            throw new InterruptedException();
        }
    }

    private static void end(@Nullable FrameObserver observing, ScriptInstance instance, String name) {
        if (observing != null) {
            observing.scriptEnded(instance.node, instance.type.writer().name(), name);
        }
    }

    /** Runs work in another script's name, from inside a script. */
    void callNested(ScriptInstance instance, Runnable work) {
        ScriptInstance outer = current;
        current = instance;
        writeAs(instance);
        try {
            work.run();
        } finally {
            current = outer;
            Optional.ofNullable(current()).ifPresent(this::writeAs);
        }
    }

    private void writeAs(ScriptInstance instance) {
        world.writeAs(instance.type.writer());
        heap.live().writeAs(instance.writer);
    }
}
