package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.heap.LiveHeap;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.script.reload.Prototypes;
import dev.fermata.runtime.script.track.ScriptContext;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** Runs constructors and initialisers with statics and randomness of their own, so that no real game notices. */
public final class ScratchGame implements Prototypes, AutoCloseable {
    private final ScriptClasses classes;
    private final Watchdog watchdog;
    private final Runnable cleanUp;
    private final Heap heap = new Heap();
    private final LiveHeap live;

    ScratchGame(ScriptClasses classes, Watchdog watchdog, Runnable cleanUp) {
        this.classes = classes;
        this.watchdog = watchdog;
        this.cleanUp = cleanUp;
        live = classes.newLiveHeap(heap, handle -> null);
    }

    ScriptClasses classes() {
        return classes;
    }

    /** Each piece of work gets the same random numbers, so that two builds differ only where their code does. */
    void run(Runnable work) {
        live.sync(0);
        watchdog.guard(() -> new ScriptContext(new SplittableRandom(0), () -> {}).run(work));
    }

    @Override
    public Heap heap() {
        return heap;
    }

    @Override
    public void initialize(String className) {
        attempt(() -> classes.layouts().classNamed(className).ifPresent(Statics::initialize));
    }

    @Override
    public Optional<ObjectId> construct(String typeName) {
        String root = "sample " + typeName;
        attempt(() -> {
            Constructor<?> simplest = Arrays.stream(classes.layouts()
                            .named(typeName)
                            .orElseThrow()
                            .javaClass()
                            .getDeclaredConstructors())
                    .min(Comparator.<Constructor<?>>comparingInt(Constructor::getParameterCount)
                            .thenComparing(Constructor::toString))
                    .orElseThrow();
            simplest.setAccessible(true);
            Object[] zeros = Arrays.stream(simplest.getParameterTypes())
                    .map(type -> Array.get(Array.newInstance(type, 1), 0))
                    .toArray();
            live.addRoots(Map.of(root, simplest.newInstance(zeros)), Hashes::of);
        });
        return Optional.ofNullable(heap.root(root)).map(HeapObject::id);
    }

    @Override
    public Transients transients() {
        return live.transients();
    }

    @Override
    public void close() {
        cleanUp.run();
    }

    private interface Attempt {
        void run() throws ReflectiveOperationException;
    }

    private void attempt(Attempt work) {
        run(() -> {
            try {
                work.run();
            } catch (ReflectiveOperationException | RuntimeException | Error failed) {
                // There is no sample then. The real game reports the failure if it meets it.
                watchdog.clearAlarm();
            }
        });
    }
}
